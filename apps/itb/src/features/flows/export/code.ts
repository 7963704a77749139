// Pieces of JavaScript for an exported test. Every text of a flow enters the code through here, as a literal.
import { ItbError } from "../../../protocol/errors.ts";
import type { Flow, FlowStep } from "../model/format.ts";
import { escapeRegExp, partsOf, type Values, variablesIn } from "../model/variables.ts";

const SECRET = /\{\{secret:([^{}]*)\}\}/;

export const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);

const readOf = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? `values.${name}` : `values[${literal(name)}]`);

/** An expression for a text with variables. Only what is typed takes secrets. */
export function text(template: unknown, takesSecrets = false): string {
  const pieces = partsOf(String(template)).flatMap((part) => {
    if (typeof part !== "string") return readOf(part.variable);
    if (!takesSecrets) return literal(part);
    return part
      .split(SECRET)
      .flatMap((piece, index) => (index % 2 ? `secret(${literal(piece)})` : piece ? literal(piece) : []));
  });
  return pieces.join(" + ") || '""';
}

export const typed = (template: unknown, { args }: FlowStep): string => text(template, !args?.literal);

export function address(template: unknown): string {
  const parts = partsOf(String(template));
  const pieces = parts.map((part, index) => {
    if (typeof part === "string") return literal(part);
    return index === 0 ? readOf(part.variable) : `encodeURIComponent(${readOf(part.variable)})`;
  });
  return [...(String(template).startsWith("/") ? ["baseUrl"] : []), ...pieces].join(" + ");
}

/** A regular expression for a text, whatever its numbers, spaces and letter case. */
export function textPattern(template: string): string {
  const loosely = (piece: string): string =>
    piece
      .split(/\d+/)
      .map((words) => escapeRegExp(words).replace(/\s+/g, "\\s*"))
      .join("\\d+");
  const parts = partsOf(template);
  if (parts.every((part) => typeof part === "string")) return `/${loosely(parts.join(""))}/i`;
  const pieces = parts.map((part) =>
    typeof part === "string" ? literal(loosely(part)) : `quoted(${readOf(part.variable)})`,
  );
  return `new RegExp(${pieces.join(" + ")}, "i")`;
}

/** A regular expression for an address's path, whatever record it is of. */
export function addressPattern(template: string): string {
  const [path = "", route] = template.replace(/^\w+:\/\/[^/]*/, "").split("#");
  const loosely = (part: string): string =>
    part
      .split("/")
      .map((name) => (/\d|\{\{/.test(name) ? "[^/]+" : escapeRegExp(name).replace(/\s/g, "\\s")))
      .join("\\/");
  const end = route && /^!?\//.test(route) ? `.*#${loosely(route.split("?")[0] ?? "")}` : "([?#]|$)";
  return `/${loosely(path.split("?")[0] ?? "") || "\\/"}${end}/`;
}

export const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

export interface Subject {
  flow: Flow;
  title: string;
  /** Values for variables, in the place of the recorded ones. */
  values: Values;
}

const HELPERS: Record<string, string> = {
  fromEnv: `function fromEnv(name) {
  if (!process.env[name]) throw new Error(\`Set the environment variable \${name}.\`);
  return process.env[name];
}`,
  secret: `const secret = (name) => fromEnv(\`ITB_SECRET_\${name}\`);`,
  quoted: `const quoted = (text) => text.replace(/[\\\\^$.*+?()[\\]{}|]/g, "\\\\$&");`,
};

/** The constants and the helpers that a test's body uses. */
export function preamble({ flow, values }: Subject, body: string, more: Record<string, string> = {}): string {
  const entries = [...variablesIn(flow.steps)].map((name) => {
    const variable = `FLOW_${name.toUpperCase().replace(/\W/g, "_")}`;
    const value =
      values.get(name) ?? (flow.examples && Object.hasOwn(flow.examples, name) ? flow.examples[name] : undefined);
    return `  [${literal(name)}]: ${value === undefined ? `fromEnv("${variable}")` : `process.env.${variable} ?? ${literal(value)}`},`.replace(
      /^ {2}\["([a-z]\w*)"\]/i,
      "  $1",
    );
  });
  const constants = [
    flow.base_url !== undefined &&
      `const baseUrl = process.env.FLOW_BASE_URL ?? ${literal(flow.base_url.replace(/\/$/, ""))};`,
    entries.length > 0 && `const values = {\n${entries.join("\n")}\n};`,
  ].filter(Boolean);
  const helpers: string[] = [];
  for (const [name, source] of Object.entries({ ...HELPERS, ...more }).reverse())
    if ([body, ...constants, ...helpers].join().includes(`${name}(`)) helpers.unshift(source);
  return [...constants, ...helpers].map((block) => `${block}\n\n`).join("");
}

/** The options that change only how long ITB waits or what it prints. */
const NO_MATTER = /^(timeout|load_timeout|wait_timeout|wait_for|literal|no_verify)$/;

/** What a tool's test has for one command: the options that it can express, and the statements. */
export type Writers = Record<
  string,
  { takes?: string[]; write(step: FlowStep, args: Record<string, unknown>): string[] }
>;

/** Throws `unsupported` rather than write a test that leaves a part of the flow out. */
export function statementsFor(writers: Writers, step: FlowStep, index: number): string[] {
  const writer = Object.hasOwn(writers, step.command) ? writers[step.command] : undefined;
  const option = Object.keys(step.args ?? {}).find((name) => !NO_MATTER.test(name) && !writer?.takes?.includes(name));
  if (writer && option === undefined) return writer.write(step, step.args ?? {});
  const what = writer ? `${step.command} with ${option}` : step.command;
  throw new ItbError(
    "unsupported",
    `Step ${index} is ${what}, which cannot be exported.`,
    "Take it out of a copy of the flow, and write that step by hand.",
    { step: index },
  );
}

/** The `dialog` steps that answer what the step at this index opens. */
function answersTo(steps: FlowStep[], index: number): FlowStep[] {
  const next = steps[index + 1];
  return next?.command === "dialog" ? [next, ...answersTo(steps, index + 1)] : [];
}

/** The statement that makes `owner` answer those dialogs, one after the other. It goes before the step. */
export function answering(owner: string, steps: FlowStep[], index: number): string[] {
  if (steps[index]?.command === "dialog") return [];
  const statement = answersTo(steps, index).reduceRight((next, step) => {
    const { action, text: given } = step.args ?? {};
    const answer =
      action === "accept" ? `dialog.accept(${given === undefined ? "" : typed(given, step)})` : "dialog.dismiss()";
    return `${owner}.once("dialog", (dialog) => ${next ? `{ ${next} return ${answer}; }` : answer});`;
  }, "");
  return statement ? [statement] : [];
}

export const repeated = (lines: string[], times: unknown): string[] =>
  times
    ? [`for (let count = 0; count < ${Number(times)}; count++) {`, ...lines.map((line) => `  ${line}`), "}"]
    : lines;
