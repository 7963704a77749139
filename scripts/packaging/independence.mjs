import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { PUBLISHED, ROOT } from "./workspace.mjs";

const IMPORT = /^(?:import|export|\})[^"'=(]*?\bfrom "([^"]+)"|^import "([^"]+)"|\bimport\("([^"]+)"\)/gm;
const SIBLINGS = new Set(PUBLISHED.map(({ manifest }) => manifest.name));

/** @type {(specifier: string) => string} */
const packageOf = (specifier) =>
  specifier
    .split("/")
    .slice(0, specifier.startsWith("@") ? 2 : 1)
    .join("/");

/** @type {(library: import("./workspace.mjs").Package, file: string, specifier: string) => string | undefined} */
function faultOf({ folder, manifest }, file, specifier) {
  if (specifier.startsWith(".")) {
    return relative(folder, resolve(dirname(file), specifier)).startsWith("..")
      ? "lies outside its package"
      : undefined;
  }
  if (isBuiltin(specifier)) return manifest.name === "@itb/transform" ? "is a Node API" : undefined;
  const name = packageOf(specifier);
  if (SIBLINGS.has(name)) return "is another package of this workspace";
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies };
  return name in declared ? undefined : "is not among its dependencies";
}

/**
 * A library imports no sibling, and nothing that its users would not get with it.
 * @type {(library: import("./workspace.mjs").Package) => void}
 */
export function checkIndependence(library) {
  const { folder, manifest } = library;
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies, ...manifest.peerDependencies });
  const faults = declared.filter((name) => SIBLINGS.has(name)).map((name) => `package.json depends on ${name}`);
  for (const name of readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })) {
    if (!/(?<!\.generated)\.ts$/.test(name)) continue;
    const file = join(folder, "src", name);
    for (const match of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const specifier = match[1] ?? match[2] ?? match[3];
      const fault = faultOf(library, file, specifier);
      if (fault) faults.push(`${relative(ROOT, file)} imports "${specifier}", which ${fault}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
