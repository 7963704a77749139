// Times `itb fetch FILE` on documents of a usual size and of ten times that.
import { join } from "node:path";
import { costOf, costText, inScratchFolder, printGrowth, printHead, SCALE } from "../file-cost.ts";
import { writeFiles } from "./files.ts";

const FETCH = ["fetch", "--timeout", "600"];
const KINDS = [
  { name: "text", formats: ["pdf", "docx", "odt"], size: "60 pages" },
  { name: "sheet", formats: ["xlsx", "ods"], size: "5,000 rows of 8 cells" },
  { name: "slides", formats: ["pptx", "odp"], size: "30 slides" },
];
const MAX_SHARE_OF_ONE_PAGE = 0.2;

inScratchFolder((folder) => {
  for (const scale of [1, SCALE]) writeFiles(folder, scale);
  printHead();
  for (const { name, formats, size } of KINDS) {
    for (const format of formats) {
      const [usual, large] = [join(folder, `${name}-1.${format}`), join(folder, `${name}-${SCALE}.${format}`)];
      const all = printGrowth(`${format.toUpperCase()}, ${size}`, FETCH, usual, large);
      if (format !== "pdf") continue;
      const one = costOf([...FETCH, large, "--selector", "#page-300"]);
      const share = one.cpuSeconds / all.cpuSeconds;
      console.log(`| one page of the 600 | | ${costText(one)} | ${Math.round(share * 100)}% of all |`);
      if (share >= MAX_SHARE_OF_ONE_PAGE) process.exitCode = 1;
    }
  }
});
