import { createRequire, isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import { init, parse } from "es-module-lexer";

function resolved(specifier: string, base: URL): string {
  // The running copy, so that a script needs no package of its own.
  if (specifier === "itb") return new URL("./library.mjs", import.meta.url).href;
  if (isBuiltin(specifier)) return specifier.replace(/^(node:)?/, "node:");
  if (/^(\.{0,2}\/|\w+:)/.test(specifier)) return new URL(specifier, base).href;
  try {
    return pathToFileURL(createRequire(base).resolve(specifier)).href;
  } catch {
    return specifier;
  }
}

function withAbsoluteImports(source: string, base: URL): string {
  let imports: ReturnType<typeof parse>[0];
  try {
    [imports] = parse(source);
  } catch {
    // The runtime's own message about the syntax is the better one.
    return source;
  }
  return imports.reduceRight((text, found) => {
    const replaced = (written: string): string => text.slice(0, found.start) + written + text.slice(found.end);
    if (found.type === "import-meta") return replaced(`(${JSON.stringify({ url: base.href })})`);
    if (found.specifier === undefined || (found.type === "dynamic" && found.glob)) return text;
    const url = resolved(found.specifier, base).replaceAll("'", "%27");
    return replaced(found.type === "dynamic" ? JSON.stringify(url) : url);
  }, source);
}

/**
 * Runs source text as an ES module that lies at `path`. Importing the file itself would not do: there may be none,
 * and its name or its package could make it CommonJS, which has no top-level `await`.
 */
export async function importSource(source: string, path: string): Promise<Record<string, unknown>> {
  await init();
  const base = pathToFileURL(path);
  const text = `${withAbsoluteImports(source, base)}\n//# sourceURL=${base.href}`;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}
