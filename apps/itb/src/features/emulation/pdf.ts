import { printToPdf } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile } from "../../core/policy/files.ts";
import { flag, seconds } from "../../spec/options.ts";

const PAPER_CM = { letter: { width: 21.59, height: 27.94 }, a4: { width: 21, height: 29.7 } };

export const pdf = defineQuery({
  name: "pdf",
  summary: "Prints the whole page to a PDF file, by its print styles.",
  examples: ["pdf work -o bill.pdf", "pdf work -o wide.pdf --paper a4 --landscape"],
  options: {
    output: z.string().describe("The file to write"),
    paper: z.enum(["letter", "a4"]).default("letter").describe("The paper's size"),
    landscape: flag("Turn the paper sideways"),
    timeout: seconds(30, "How long printing may take"),
  },
  async run(session, { output, paper, landscape, timeout }, call) {
    const path = outputFile(call, output);
    const bytes = await printToPdf(session.tab, { paper: PAPER_CM[paper], landscape, timeoutMs: timeout * 1000 });
    await session.writeFile(path, bytes);
    return { path, bytes: bytes.length };
  },
});
