import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { PUBLISHED, privatePackagesOf, ROOT } from "./workspace.mjs";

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

/** @type {(folder: string) => [file: string, specifier: string][]} */
function importsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.generated)\.ts$/.test(name))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT)].map((match) => [file, match[1] ?? match[2] ?? match[3]]),
    );
}

/**
 * A library, with the private packages that are built into it, imports no sibling, and nothing that its users would not
 * get with it.
 * @type {(library: import("./workspace.mjs").Package) => void}
 */
export function checkIndependence(library) {
  const { manifest } = library;
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies, ...manifest.peerDependencies });
  const faults = declared.filter((name) => SIBLINGS.has(name)).map((name) => `package.json depends on ${name}`);
  const inlined = privatePackagesOf(library);
  const isInlined = (specifier) => inlined.some((item) => item.manifest.name === packageOf(specifier));
  for (const source of [library, ...inlined]) {
    for (const [name, range] of Object.entries(source.manifest.dependencies ?? {})) {
      if (manifest.dependencies[name] !== range)
        faults.push(`package.json lacks ${name}@${range}, which ${source.manifest.name} needs`);
    }
    for (const [file, specifier] of importsIn(join(source.folder, "src"))) {
      const fault = !isInlined(specifier) && faultOf({ folder: source.folder, manifest }, file, specifier);
      if (fault) faults.push(`${relative(ROOT, file)} imports "${specifier}", which ${fault}`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
