import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SENTENCE =
  "Boats leave hourly from the north pier and return by the same route, unless the weather closes the port.";
const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

/** What fills most of a page: a heading, prose, a numbered list and a table. */
function chapter(number: number): string {
  const prose = range(4).map((part) => `Note ${number}.${part}. ${`${SENTENCE} `.repeat(4)}`);
  const rows = range(8).map(
    (day) => `| ${day} May | Payee ${number} | ${day % 3 ? day * 17 : ""} | ${day % 3 ? "" : day * 90} |`,
  );
  return [
    `# Week ${number}`,
    ...prose,
    "1. Sift\n2. Knead",
    `| Date | Payee | Out | In |\n|--|--|--:|--:|\n${rows.join("\n")}`,
  ].join("\n\n");
}

const PAGE_BREAK = '\n\n```{=openxml}\n<w:p><w:r><w:br w:type="page"/></w:r></w:p>\n```\n\n';

/** Has pandoc and LibreOffice write `text-SCALE`, `sheet-SCALE` and `slides-SCALE` in each of their formats. */
export function writeFiles(folder: string, scale: number): void {
  const run = (program: string, args: string[], input?: string): unknown =>
    execFileSync(program, args, { cwd: folder, input, stdio: "pipe" });
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  const convert = (file: string, ...formats: string[]): void => {
    for (const format of formats) run("soffice", [profile, "--headless", "--convert-to", format, file]);
  };
  run(
    "pandoc",
    ["-o", `text-${scale}.docx`],
    range(60 * scale)
      .map(chapter)
      .join(PAGE_BREAK),
  );
  convert(`text-${scale}.docx`, "odt", "pdf");
  const rows = range(5000 * scale).map(
    (row) => `${row},Order ${row},2024-03-09,${row % 97}.5,Narvik,${row % 7},${row * 3},paid`,
  );
  writeFileSync(join(folder, `sheet-${scale}.csv`), ["Id,Name,Date,Price,Port,Boxes,Weight,State", ...rows].join("\n"));
  convert(`sheet-${scale}.csv`, "xlsx", "ods");
  run(
    "pandoc",
    ["-o", `slides-${scale}.pptx`],
    range(30 * scale)
      .map((slide) => `# Slide ${slide}\n\n${`- ${SENTENCE}\n`.repeat(4)}`)
      .join("\n"),
  );
  convert(`slides-${scale}.pptx`, "odp");
}
