// Writes Adobe's character maps for Chinese, Japanese and Korean as a module, so that no file is needed at run time.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const folder = join(dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json")), "cmaps");
const names = readdirSync(folder).filter((name) => name.endsWith(".bcmap"));
const maps = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "base64")]));
const licence = readFileSync(join(folder, "LICENSE"), "utf8");
writeFileSync(
  "src/documents/pdf/cmaps.generated.ts",
  `/*!\n${licence}*/\nexport const cmaps: Record<string, string> = ${JSON.stringify(maps)};\n`,
);
