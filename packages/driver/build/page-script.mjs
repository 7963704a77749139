// Bundles what runs in pages into a string, so that the package needs no file at run time.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["src/page/entry.ts"],
  bundle: true,
  minify: true,
  format: "iife",
  write: false,
});
writeFileSync(
  "src/core/page-script.generated.ts",
  `export const source: string = ${JSON.stringify(outputFiles[0].text)};\n`,
);
