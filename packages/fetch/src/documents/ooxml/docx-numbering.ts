import type { Element } from "domhandler";
import { brief } from "../../content.ts";
import { numeral } from "../common/lists.ts";
import { attribute, child, children } from "../common/xml.ts";
import { isSet, valOf, type WordStyles } from "./docx-styles.ts";

const LEVELS = 9;
const FIRST_NUMERALS: Record<string, string> = {
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
  decimalZero: "01",
  decimalEnclosedCircle: "①",
};
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

function wordNumeral(number: number, format = "decimal"): string {
  if (format === "none") return "";
  return format === "ordinal"
    ? number + (ENDINGS[ORDINALS.select(number)] ?? "")
    : numeral(number, FIRST_NUMERALS[format] ?? "1");
}

interface List {
  levels: (Element | undefined)[];
  /** Shared by all lists of one definition, which count on from each other. */
  counts: (number | undefined)[];
  /** The levels that this list starts anew, until it first uses them. */
  restarts: Map<number, number>;
}

/** Word stores no numbers: it counts the paragraphs of each list as it shows them. */
export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(root: Element | undefined, styles: WordStyles) {
    const definitions = new Map(children(root, "abstractNum").map((each) => [attribute(each, "abstractNumId"), each]));
    const nums = new Map(children(root, "num").map((num) => [attribute(num, "numId"), num]));
    const definitionOf = (num: Element | undefined): Element | undefined =>
      definitions.get(valOf(child(num, "abstractNumId")));
    const counts = new Map<Element | undefined, List["counts"]>();
    for (const [id, num] of nums) {
      const linked = valOf(child(definitionOf(num), "numStyleLink"));
      const definition = definitionOf(linked ? nums.get(styles.get(linked).list.id) : num);
      const list: List = { levels: [], counts: counts.get(definition) ?? [], restarts: new Map() };
      counts.set(definition, list.counts);
      const overrides = children(num, "lvlOverride");
      for (const level of [...children(definition, "lvl"), ...overrides.flatMap((each) => children(each, "lvl"))]) {
        list.levels[Math.min(Number(attribute(level, "ilvl")) || 0, LEVELS)] = level;
      }
      for (const override of overrides) {
        const start = valOf(child(override, "startOverride"));
        if (start) list.restarts.set(Number(attribute(override, "ilvl")), Number(start));
      }
      this.#lists.set(id, list);
    }
  }

  /** The level that a list gives to the paragraphs of a style. */
  levelOfStyle(id: string | undefined, style: string | undefined): number {
    const levels = this.#lists.get(id)?.levels ?? [];
    return style
      ? Math.max(
          0,
          levels.findIndex((level) => valOf(child(level, "pStyle")) === style),
        )
      : 0;
  }

  /** Counts one more paragraph. Gives nothing if it is in no list, and no label for a bullet. */
  next(id: string | undefined, depth: number): { label?: string } | undefined {
    const list = this.#lists.get(id);
    const level = list?.levels[depth];
    if (!list || !level) return undefined;
    const { levels, counts, restarts } = list;
    const setting = (at: number, name: string): string | undefined => valOf(child(levels[at], name));
    const startOf = (at: number): number => restarts.get(at) ?? Number(setting(at, "start") ?? 1);
    for (let at = 0; at < depth; at++) counts[at] ??= startOf(at);
    counts[depth] = restarts.has(depth) ? startOf(depth) : (counts[depth] ?? startOf(depth) - 1) + 1;
    restarts.delete(depth);
    for (let at = depth + 1; at < LEVELS; at++)
      if (depth < Number(setting(at, "lvlRestart") ?? at)) counts[at] = undefined;
    const pattern = setting(depth, "lvlText") ?? `%${depth + 1}.`;
    // Pandoc gives an item's later paragraphs a bullet that is a space.
    if (setting(depth, "numFmt") === "bullet") return pattern.trim() ? {} : { label: "" };
    const isLegal = isSet(child(level, "isLgl"));
    const label = pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return wordNumeral(counts[at] ?? startOf(at), isLegal ? "decimal" : setting(at, "numFmt"));
    });
    return { label: brief(label) };
  }
}
