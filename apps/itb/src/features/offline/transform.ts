import * as z from "zod";
import { usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { flag, loadOptions, viewOptions } from "../../spec/options.ts";
import { browserOptions } from "../../spec/session-options.ts";

export const transform = defineLocal({
  name: "transform",
  summary: "Prints the snapshot of a saved page, with no browser and no network.",
  examples: ["transform page.html", "transform news.mhtml --format outline", "transform page.html --render"],
  positional: ["file"],
  options: {
    file: z.string().min(1).describe("An HTML or MHTML file, or - for standard input"),
    format: viewOptions.format,
    urls: viewOptions.urls,
    max_chars: viewOptions.max_chars,
    max_tokens: viewOptions.max_tokens,
    render: flag("Lay the page out in a browser, offline and without scripts"),
    full: flag("With --render: the whole page, not only the viewport"),
    browser: browserOptions.browser,
    executable: browserOptions.executable,
    ...loadOptions,
  },
  prints: "snapshot",
  tool: "extra",
  operatorOnly: ["executable"],
  readOnly: true,
  check({ render, full, browser, executable }) {
    if (!render && (full || browser || executable))
      throw usage("--full, --browser and --executable need --render.", "transform");
  },
  async run(args, call) {
    const { transformFile } = await import("./transform-file.ts");
    return { snapshot: await transformFile(args, call) };
  },
});
