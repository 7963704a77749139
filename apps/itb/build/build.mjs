// Bundles everything, so that the package has no dependencies and each process reads few files.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { thirdPartyNotices } from "../../../scripts/packaging/notices.mjs";
import { writeLibraryTypes } from "./library-types.mjs";
import { bundledWebdriver, documentsApart, inlinePageScript, leanWebdriver, webdriverioApart } from "./plugins.mjs";
import { windowPage } from "./window.mjs";

const { bin, version } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  conditions: ["@itb/source"],
  logLevel: "error",
};
// Not minified, so that a stack trace names our functions, and the line that it quotes can be read.
const forNode = { ...common, platform: "node", target: "node20", external: ["bufferutil", "utf-8-validate", "canvas"] };
const withRequire = {
  js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
};
const define = { ITB_VERSION: JSON.stringify(version) };

const inputs = [];

async function build(options) {
  const result = await esbuild.build({ ...options, metafile: true });
  inputs.push(...Object.keys(result.metafile.inputs));
  return result;
}

async function bundleToText(options) {
  return (await build({ ...common, format: "iife", minify: true, write: false, ...options })).outputFiles[0].text;
}

/** Neither a module nor CommonJS by its syntax, so that Node and Deno each take it as the kind that they start faster. */
async function writeExecutables() {
  mkdirSync("dist/bin", { recursive: true });
  writeFileSync("dist/bin/package.json", "{}\n");
  for (const [name, file] of Object.entries(bin)) {
    const command = JSON.stringify(name.replace(/^itb_?/, ""));
    const options = {
      entryPoints: ["src/client/main.ts"],
      define: { ITB_COMMAND: command, nodeRequire: "require" },
    };
    const text = await bundleToText({ ...options, platform: "node", format: "cjs" });
    writeFileSync(file, `#!/usr/bin/env node\n${text}`);
    chmodSync(file, 0o755);
  }
}

rmSync("dist", { recursive: true, force: true });
const pageScript = inlinePageScript(await bundleToText({ entryPoints: ["src/page-entry.ts"], target: "es2022" }));
await Promise.all([
  writeExecutables(),
  build({ ...common, ...windowPage }),
  build({
    ...forNode,
    entryPoints: ["src/features/window/server/main.ts"],
    outfile: "dist/window.mjs",
    format: "esm",
    banner: withRequire,
  }),
  // One file, read whole at its start, so that an upgrade on disk cannot break a running host.
  build({
    ...forNode,
    entryPoints: ["src/host/main.ts"],
    outfile: "dist/host.cjs",
    format: "cjs",
    define: { ...define, "import.meta.url": "__url" },
    banner: { js: '"use strict";const __url=require("node:url").pathToFileURL(__filename).href;' },
    plugins: [pageScript, leanWebdriver, webdriverioApart, documentsApart],
  }),
  // Its interface only grows, so a running host can use that of a later release.
  build({
    ...forNode,
    stdin: { contents: 'export * from "@itb/fetch";', resolveDir: "." },
    outfile: "dist/fetch.mjs",
    format: "esm",
    banner: withRequire,
  }),
  build({
    ...forNode,
    entryPoints: { cli: "src/frontends/cli/main.ts", library: "src/frontends/library/index.ts" },
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    format: "esm",
    splitting: true,
    banner: withRequire,
    define,
    plugins: [pageScript, leanWebdriver, webdriverioApart],
  }),
  build({
    ...forNode,
    stdin: {
      contents: 'export { remote } from "webdriverio"; export { setupBrowser } from "@wdio/utils/node";',
      resolveDir: "../../packages/driver",
    },
    outfile: "dist/webdriverio.mjs",
    // It tells its objects apart by their constructors' names.
    keepNames: true,
    minify: true,
    format: "esm",
    banner: withRequire,
    plugins: [bundledWebdriver],
  }),
]);
if (!process.argv.includes("--quick")) {
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(inputs, "."));
  writeLibraryTypes();
}
