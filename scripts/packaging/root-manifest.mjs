import assert from "node:assert/strict";
import { APP, packageIn, ROOT } from "./workspace.mjs";

/** @type {(value: unknown) => unknown} */
function seenFromRoot(value) {
  if (typeof value === "string") return value.replace(/^(\.\/)?/, "$1apps/itb/");
  if (Array.isArray(value)) return value.map(seenFromRoot);
  return value && Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, seenFromRoot(inner)]));
}

/**
 * npm installs a repository's root, so the root must offer all that the app does.
 * @type {() => void}
 */
export function checkRootMirrorsApp() {
  const { manifest } = packageIn(ROOT);
  const { bin, exports, files, dependencies, optionalDependencies } = APP.manifest;
  const expected = {
    bin: seenFromRoot(bin),
    exports: seenFromRoot(exports),
    files: seenFromRoot([...files, "package.json"]),
    dependencies,
    optionalDependencies,
  };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, manifest[key]])), expected);
}
