import type { Element } from "domhandler";
import { brief } from "../../content.ts";
import { childElements } from "../../markdown/dom.ts";
import { numeral } from "../common/lists.ts";
import { isOn } from "../common/xml.ts";

/** The running numbers of one list, or of the headings. */
export class Counter {
  readonly #counts: (number | undefined)[] = [];

  /** Counts one more item under a list style. Gives its label, or nothing for a bullet. Levels start at 0. */
  next(style: Element | undefined, depth: number, restart: string | undefined): string | undefined {
    const levels = style ? childElements(style) : [];
    const settingsOf = (at: number): Record<string, string> =>
      levels.find(({ attribs }) => attribs["text:level"] === String(at + 1))?.attribs ?? {};
    const startOf = (at: number): number => Number(settingsOf(at)["text:start-value"] ?? 1);
    const counts = this.#counts;
    for (let at = 0; at < depth; at++) counts[at] ??= startOf(at);
    counts[depth] = restart ? Number(restart) : (counts[depth] ?? startOf(depth) - 1) + 1;
    counts.length = depth + 1;
    const settings = settingsOf(depth);
    if (settings["style:num-format"] === undefined) return undefined;
    const shown = (at: number): string => {
      const { "style:num-format": first = "", "style:num-letter-sync": repeats } = settingsOf(at);
      return first && numeral(counts[at] ?? startOf(at), first.replace(/,.*/, ""), isOn(repeats));
    };
    // LibreOffice keeps here what the standard's attributes cannot say, such as 3(a).
    const pattern = settings["loext:num-list-format"];
    if (pattern) return brief(pattern.replace(/%(\d+)%/g, (_, level: string) => shown(Number(level) - 1)));
    const first = Math.max(0, depth + 1 - Number(settings["text:display-levels"] ?? 1));
    const numbers = counts.map((_, at) => (at < first ? "" : shown(at))).filter(Boolean);
    return brief((settings["style:num-prefix"] ?? "") + numbers.join(".") + (settings["style:num-suffix"] ?? ""));
  }
}
