import { held, hold } from "@itb/driver/page";
import { isSpentRef, lineOf, type Match, matchOf, reader } from "../../page/reader.ts";
import type { Kind } from "./kinds.ts";
import { byLabel } from "./naming.ts";
import { nearText } from "./nearness.ts";
import { newestOf, noteBatch } from "./new-fields.ts";

export { showsAnchor } from "./nearness.ts";

export interface Query {
  id?: string;
  label?: string;
  selector?: string;
  /** The key of a held element. */
  inside?: string;
  /** Let a label match text that is no control. */
  plainText?: boolean;
  /** The kind of control that the action can use. */
  prefer?: Kind;
  /** Text of the row, card or section that holds it. */
  near?: string;
  /** The same for all steps of one call. */
  batch?: number;
}

export type Lookup =
  { key: string; id: string } | { candidates: Match[]; count: number } | { missing: "stale" | "not_found" };

const MOST_CANDIDATES = 10;
const LONGEST_CONTEXT = 120;

function matching({ id, label, selector, inside: scopeKey, plainText, prefer, near }: Query): Element[] {
  const inside = scopeKey === undefined ? undefined : held(scopeKey);
  if (label !== undefined) return byLabel(label, { inside, plainText, prefer, near });
  const named = id === undefined ? reader.bySelector(selector ?? "", inside) : reader.byId(id);
  const below = inside && id !== undefined ? new Set(reader.bySelector("*", inside)) : undefined;
  const found = below ? named.filter((element) => below.has(element)) : named;
  const isShown = (element: Element): boolean => reader.describe(reader.standInFor(element) ?? element).visible;
  const shown = found.length > 1 ? found.filter(isShown) : [];
  const left = shown.length > 0 ? shown : found;
  return near === undefined ? left : nearText(left, near);
}

/** Where their usual contexts are alike, each gets the words of the largest box that holds no other match. */
function toldApart(listed: Element[], all: Element[]): Match[] {
  const matches = listed.map(matchOf);
  if (new Set(matches.map(({ context }) => context)).size === matches.length) return matches;
  const lines = all.slice(0, MOST_CANDIDATES + 1).map(lineOf);
  const isShared = (box: Element): boolean => lines.filter((line) => line.includes(box)).length > 1;
  return matches.map((match, index) => {
    const own = lines[index]?.findLast((box) => !isShared(box));
    const words = own && reader.describe(own).text.slice(0, LONGEST_CONTEXT);
    return words && words !== match.text ? { ...match, context: words } : match;
  });
}

export function lookUp(query: Query): Lookup {
  const { id, label, inside, near, prefer, batch } = query;
  noteBatch(batch);
  const all = matching(query);
  const found = all.length > 1 && label && prefer ? newestOf(all) : all;
  const [first] = found;
  if (!first) return { missing: id !== undefined && !inside && !near && isSpentRef(id) ? "stale" : "not_found" };
  if (found.length === 1) return { key: hold(first), id: reader.idOf(first) };
  return { candidates: toldApart(found.slice(0, MOST_CANDIDATES), found), count: found.length };
}

/** The control just before the closed menu or panel that holds a link or button of this name. */
export function openerOf(label: string): { id: string; text: string } | undefined {
  const wanted = label.trim().toLowerCase();
  const isNamed = (element: Element): boolean => element.textContent?.trim().toLowerCase() === wanted;
  const hidden = reader.bySelector("a,button,[role^=menuitem],[role=option]").find(isNamed);
  const closed = lineOf(hidden).findLast((part) => getComputedStyle(part).display === "none");
  const opener = closed?.previousElementSibling && reader.controlOf(closed.previousElementSibling);
  if (!opener) return undefined;
  const { id, text } = reader.describe(opener);
  return { id, text };
}

/** For suggesting near ones. */
export function controlNames(limit: number): { id: string; text: string }[] {
  return reader
    .controls()
    .slice(0, limit)
    .map((control) => {
      const { id, text } = reader.describe(control);
      return { id, text };
    });
}

/** Whether a control has just this name, and not only a guess or a longer name that holds it. */
export const isControlName = (name: string): boolean =>
  reader.rankByLabel(name).some(({ closeness }) => closeness === 0);
