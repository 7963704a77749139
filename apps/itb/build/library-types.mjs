// Writes the library's declarations as one file that imports nothing: build/library.d.mts, then the options from the
// commands' schemas, and the reports as the compiler infers them from the commands' code.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** @type {(script: string, ...args: string[]) => string} */
const runNode = (script, ...args) => execFileSync(process.execPath, [script, ...args], { encoding: "utf8" });

/** @type {(schema: import("zod").core.JSONSchema.JSONSchema) => string} */
function typeOf({ type, enum: values, anyOf, items, prefixItems, additionalProperties }) {
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (Array.isArray(type)) return type.map((each) => typeOf({ type: each })).join(" | ");
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (prefixItems) return `readonly [${prefixItems.map(typeOf).join(", ")}]`;
  if (type === "array") return items.type === "string" ? "string | readonly string[]" : `readonly (${typeOf(items)})[]`;
  if (type === "object") return `Record<string, ${typeOf(additionalProperties ?? {})}>`;
  return type === "integer" ? "number" : (type ?? "unknown");
}

/** @type {(text: string) => string} */
const comment = (text) => `/** ${text.replaceAll("*/", "*\\/")} */`;

/** @type {(command: {name: string, schema: import("zod").core.JSONSchema.ObjectSchema}) => string} */
function optionsOf({ name, schema: { properties = {}, required = [] } }) {
  const lines = Object.entries(properties).map(([key, schema]) => {
    const meaning = `${schema.description}${schema.default === undefined ? "" : ` (default: ${schema.default})`}`;
    const type = key === "steps" ? "readonly Step[]" : key === "attach" ? "string | number" : typeOf(schema);
    return `    ${comment(meaning)}\n    ${key}${required.includes(key) ? "" : "?"}: ${type};\n`;
  });
  return `  "${name}": ${lines.length > 0 ? `{\n${lines.join("")}  }` : "Record<never, never>"};\n`;
}

/** @type {(command: {name: string, summary: string, schema: import("zod").core.JSONSchema.ObjectSchema}) => string} */
function methodOf({ name, summary, schema: { properties = {}, required = [] } }) {
  const [options, report, optional] = [`Options<"${name}">`, `Report<"${name}">`, required.length > 0 ? "" : "?"];
  const snapshot = properties.snapshot ? "SnapshotAfter<Given>" : properties.diff && "{ snapshot: SnapshotFor<Given> }";
  const generic = `<const Given extends ${options}${optional && " = Record<never, never>"}>`;
  const signature = snapshot
    ? `${generic}(options${optional}: Only<Given, ${options}>): Promise<${report} & ${snapshot}>`
    : `(options${optional}: ${options}): Promise<${report}>`;
  return `  ${comment(summary)}\n  "${name}"${signature};\n`;
}

/** @type {() => Record<string, string>} */
function inferredTypes() {
  const folder = mkdtempSync(join(tmpdir(), "itb-types-"));
  try {
    const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
    runNode(tsc, "--project", "build/tsconfig.reports.json", "--outDir", folder);
    const text = readFileSync(join(folder, "frontends/library/reports.d.ts"), "utf8");
    const constants = text.matchAll(/^export declare const (\w+): (\{\n.*?^\}|[^\n]*);$/gms);
    return Object.fromEntries([...constants].map(([, name, type]) => [name, type]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {() => void} */
export function writeLibraryTypes() {
  const { commands } = JSON.parse(runNode("dist/bin/itb.js", "help", "--json"));
  const { reports, saidEvent, errorCode } = inferredTypes();
  const methods = commands.filter(({ name }) => new RegExp(`^    "?${name}"?: `, "m").test(reports));
  const local = commands.filter(({ name }) => name === "start" || name === "replay");
  const parts = [
    readFileSync("build/library.d.mts", "utf8"),
    `export type ErrorCode = ${errorCode};\n`,
    `export interface SaidEvent ${saidEvent}\n`,
    `interface Commands {\n${methods.map(methodOf).join("")}}\n`,
    `interface AllOptions {\n${[...local, ...methods].map(optionsOf).join("")}}\n`,
    `interface Reports ${reports}\n`,
    "export {};\n",
  ];
  writeFileSync("dist/library.d.mts", parts.join("\n"));
}
