import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { run } from "./workspace.mjs";

/** @type {(item: import("./workspace.mjs").Package, folder: string) => Promise<string>} */
export async function pack({ folder: source, manifest }, folder) {
  const tarball = join(folder, `${manifest.name.replace(/\W+/g, "-").replace(/^-/, "")}.tgz`);
  await run("pnpm", ["pack", "--out", tarball], source);
  return tarball;
}

/**
 * The packages are ES modules, so what `require` and Node 10 would make of them is no fault.
 * @type {(problem: import("@arethetypeswrong/core").Problem) => boolean}
 */
function affectsImport(problem) {
  const resolution =
    "resolutionKind" in problem ? problem.resolutionKind : "resolutionOption" in problem && problem.resolutionOption;
  return resolution !== "node10" && resolution !== "node16-cjs";
}

/**
 * Runs publint and Are The Types Wrong on the packed files.
 * @type {(tarball: string) => Promise<void>}
 */
export async function lintTarball(tarball) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const faults = messages.map((message) => formatMessage(message, pkg));
  const packed = createPackageFromTarballData(bytes);
  for (const file of ["LICENSE", "README.md"]) {
    if (!packed.fileExists(`/node_modules/${pkg.name}/${file}`)) faults.push(`${file} is not in the tarball`);
  }
  const types = await checkPackage(packed, { excludeEntrypoints: [/\.(js|json|md)$/] });
  if (types.types) faults.push(...types.problems.filter(affectsImport).map((problem) => JSON.stringify(problem)));
  else faults.push("It has no types");
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
