// Finding controls by their names, and text by its words.

import { describeControl } from "../controls/describe.ts";
import { get, isDocument } from "../dom/nodes.ts";
import { arrange } from "../reading/arrange.ts";
import { headingLevel } from "../reading/structure.ts";
import { blockOf, type Part, type Run } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { comparable, cut, foldSpace, NAME_LIMIT, withoutInkless } from "../words.ts";
import type { LivePage } from "./live-page.ts";
import { isInView, namesOf } from "./standing.ts";

const INSIDE_A_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2}|\d\d/u;

const bare = (name: string): string => comparable(name).replace(/(?<=[\p{L}\p{N})])[\s:*…]+$/u, "");

/** The best tier: clear of a modal before under one, exact before partial, in view before out of view. */
export function bestNamed(
  tree: LayoutTree,
  label: string,
  options: { inside?: Element; plainText?: boolean },
): { parts: Part[]; exact: boolean } {
  const scope = options.inside ? tree.partOf.get(options.inside) : tree.root;
  let parts: Part[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const part of options.plainText ? partsWithText(tree, label) : tree.parts) {
    if (!scope?.holds(part) || !(options.plainText || part.control)) continue;
    const closeness = options.plainText ? closenessOfText(tree, part, label) : closenessOf(tree, part, label);
    if (closeness === undefined) continue;
    const score = (tree.judge.isBehindBackdrop(part) ? 100 : 0) + closeness * 2 + (isInView(tree, part) ? 0 : 1);
    if (score < lowest) [parts, lowest] = [[], score];
    // The name of a card holds that of the button in it, which is the one that is meant.
    if (score === lowest && parts.at(-1)?.holds(part)) parts.pop();
    if (score === lowest) parts.push(part);
  }
  return { parts, exact: lowest === 0 };
}

/** How well an element answers to a name. */
export interface NameMatch {
  element: Element;
  /** 0 is the very name, 1 whole words of a name, 2 the start of a word in one, and 3 a guess. */
  closeness: number;
  sameCase: boolean;
  inView: boolean;
  behindBackdrop: boolean;
}

/** Every part that answers to a name, in order. */
export function allNamed(
  tree: LayoutTree,
  label: string,
  options: { inside?: Element; plainText?: boolean },
): NameMatch[] {
  const scope = options.inside ? tree.partOf.get(options.inside) : tree.root;
  const wanted = foldSpace(label).trim();
  return (options.plainText ? partsWithText(tree, label) : tree.parts).flatMap((part) => {
    if (!scope?.holds(part) || !(options.plainText || part.control)) return [];
    const closeness = options.plainText ? closenessOfText(tree, part, label) : closenessOf(tree, part, label);
    if (closeness === undefined) return [];
    const names = options.plainText ? [plainText(tree, part)] : Object.values(namesOf(tree, part)).flat();
    const sameCase = names.some((name) => name.includes(wanted));
    const behindBackdrop = tree.judge.isBehindBackdrop(part);
    return [{ element: part.element, closeness, sameCase, inView: isInView(tree, part), behindBackdrop }];
  });
}

/** "Subscribe" is not in "Unsubscribe", nor "Page 1" in "Page 10". Scripts without spaces have no start of a word. */
function startsAWordOf(name: string, wanted: string): boolean {
  for (let at = name.indexOf(wanted); at >= 0; at = name.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    const cutsAWord = at > 0 && INSIDE_A_WORD.test(name.slice(at - 1, at + 1));
    if (!cutsAWord && !/\d\d/.test(name.slice(end - 1, end + 1))) return true;
  }
  return false;
}

/** Lower is closer: the very name, whole words of a name, the start of a word in one, a guess. */
function closenessOf(tree: LayoutTree, part: Part, label: string): number | undefined {
  const wanted = bare(label);
  if (!wanted) return undefined;
  const { sure, guessed } = namesOf(tree, part);
  const [names, guesses] = [sure.map(bare), guessed.map(bare)];
  const tests = [
    names.includes(wanted),
    names.some((name) => ` ${name} `.includes(` ${wanted} `)),
    names.some((name) => startsAWordOf(name, wanted)),
    guesses.includes(wanted),
  ];
  return tests.includes(true) ? tests.indexOf(true) : undefined;
}

function closenessOfText(tree: LayoutTree, part: Part, label: string): number | undefined {
  const [text, wanted] = [bare(plainText(tree, part)), bare(label)];
  return text === wanted ? 0 : !text.includes(wanted) || startsAWordOf(text, wanted) ? 1 : undefined;
}

/** The innermost parts that hold a text, in order. The values of fields count, passwords excepted. */
export function partsWithText(tree: LayoutTree, text: string, limit = Number.POSITIVE_INFINITY): Part[] {
  const wanted = comparable(text);
  if (!wanted) return [];
  const found = new Set<Part>();
  const runs = tree.runs.filter((run) => run.inked);
  const starts: number[] = [];
  let all = "";
  for (const run of runs) {
    const words = comparable(run.gap ? ` ${run.text}` : run.text);
    if (run.gap && words) all += " ";
    starts.push(all.length);
    all += /^[-|]$/.test(words) && run.gap ? "" : words;
  }
  let index = 0;
  const runAt = (offset: number): Run => {
    while ((starts[index + 1] ?? Number.POSITIVE_INFINITY) <= offset) index++;
    return runs[index] as Run;
  };
  for (let at = all.indexOf(wanted); at >= 0 && found.size < limit * 2; at = all.indexOf(wanted, at + wanted.length)) {
    let part = runAt(at).parent;
    const last = runAt(at + wanted.length - 1);
    while (part.parent && (part.pseudo || part.display === "contents" || !part.holds(last))) part = part.parent;
    found.add(part);
  }
  for (const part of tree.parts) {
    if (part.control && FIELDS.has(part.tag) && comparable(describeControl(tree, part).value ?? "").includes(wanted))
      found.add(part);
  }
  return [...found].sort((a, b) => a.order - b.order).slice(0, limit);
}

/** A quick look at the markup, which spares a reading of the whole page while a text has not arrived. */
export function mayHoldText(page: LivePage, text: string): boolean {
  const longest = comparable(text)
    .split(" ")
    .reduce((a, b) => (b.length > a.length ? b : a));
  const holds = (words: string | null | undefined): boolean =>
    withoutInkless(words ?? "")
      .toLowerCase()
      .includes(longest);
  const inMarkup = page.roots.some((root) =>
    holds((isDocument(root) ? get(root, "documentElement") : root)?.textContent),
  );
  return inMarkup || page.query("input,textarea").some((field) => holds((field as HTMLInputElement).value));
}

/** The heading above a part, and its row or sentence. */
export function contextOf(tree: LayoutTree, part: Part): string {
  const heading = tree.parts.findLast((other) => other.lastOrder < part.order && other.worded && headingLevel(other));
  return [heading && cut(plainText(tree, heading, NAME_LIMIT), 80), lineAround(tree, part)].filter(Boolean).join(" > ");
}

export function lineAround(tree: LayoutTree, part: Part): string {
  arrange(tree);
  // A piece of a row in a pane of pinned columns.
  const joined = tree.grids
    ?.flatMap(({ rows, native }) => (native ? [] : rows))
    .find((row) => row.cells?.some((cell) => cell.holds(part)));
  const own = plainText(tree, part, NAME_LIMIT);
  let around = blockOf(part);
  for (let at: Part | undefined = part, level = 0; at && level < 6; at = at.parent, level++) {
    if (at.cells || at.display === "table-row" || at.role === "row") {
      around = at;
      break;
    }
  }
  around = joined ?? around;
  // A control alone in its box is told from its like by what stands around that box.
  for (
    let level = 0;
    level < 4 && (part.control || part.owner || !own) && around.parent && plainText(tree, around, NAME_LIMIT) === own;
    level++
  ) {
    around = around.parent;
  }
  const isTableRow = around.cells || around.display === "table-row" || around.role === "row";
  const cells = (around.cells ?? around.children).flatMap((cell) =>
    cell.part ? [plainText(tree, cell, NAME_LIMIT)] : [],
  );
  return isTableRow ? cut(foldSpace(cells.join(" | "))) : sentenceAround(plainText(tree, around, 4000), own);
}

function sentenceAround(text: string, words: string): string {
  if (text.length <= NAME_LIMIT) return text;
  const at = Math.max(0, text.indexOf(words));
  const before = text.slice(Math.max(0, at - NAME_LIMIT / 2), at).replace(/^.*[.!?] |^[\uDC00-\uDFFF]/, "");
  return cut(before + text.slice(at, at + NAME_LIMIT + 1));
}
