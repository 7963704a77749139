// A step of a library's build: copies the built private packages that it uses into its dist/, and points its imports
// at the copies. So what two libraries share is written once, and neither depends on anything unpublished.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { packageIn, privatePackagesOf } from "./workspace.mjs";

const library = packageIn(process.cwd());
const dist = join(library.folder, "dist");
/** @type {Map<string, string>} */
const copies = new Map();

for (const { folder, manifest } of privatePackagesOf(library)) {
  const copy = join(dist, "inlined", basename(folder));
  rmSync(copy, { recursive: true, force: true });
  cpSync(join(folder, "dist"), copy, { recursive: true });
  for (const [path, target] of Object.entries(manifest.exports))
    copies.set(manifest.name + path.slice(1), join(copy, relative("dist", target.default)));
}

for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
  if (!/\.(js|d\.ts)$/.test(name)) continue;
  const file = join(dist, name);
  const text = readFileSync(file, "utf8");
  const pointed = text.replace(/(?<=\bfrom "|\bimport\(")@itb\/[^"]+/g, (specifier) => {
    const copy = copies.get(specifier);
    return copy ? `./${relative(dirname(file), copy).replaceAll(sep, "/")}`.replace("./../", "../") : specifier;
  });
  if (pointed !== text) writeFileSync(file, pointed);
}
