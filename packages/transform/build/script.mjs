// Bundles the transformer into one script for pages: as a file, and as a module that exports its text.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { thirdPartyNotices } from "../../../scripts/packaging/notices.mjs";

// Evaluated a second time, it keeps the refs that it has given out.
const contents = `import { createPageGlobal } from "./src/page/standalone.ts";
if (typeof globalThis.itb?.snapshot !== "function") globalThis.itb = createPageGlobal(document);`;

const { outputFiles, metafile } = await build({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  minify: true,
  format: "iife",
  banner: { js: "/*! @itb/transform, MIT licence. What it bundles is listed in THIRD-PARTY-NOTICES.txt. */" },
  metafile: true,
  write: false,
});
const [{ text }] = outputFiles;
writeFileSync("dist/page-script.js", text);
writeFileSync("dist/script.js", `export const script = ${JSON.stringify(text)};\n`);
writeFileSync(
  "dist/script.d.ts",
  `export type { PageGlobal } from "./page/standalone.js";
/** Evaluate it in a page, and the page has the global \`itb\`. */
export declare const script: string;
`,
);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(Object.keys(metafile.inputs), "."));
