// Which elements a label means.
import type { NameMatch } from "@itb/transform/page";
import { lineOf, reader } from "../../page/reader.ts";
import { fieldAfter } from "./captions.ts";
import { fieldsUnder } from "./columns.ts";
import { isOfKind, type Kind } from "./kinds.ts";
import { nearText } from "./nearness.ts";
import { tabFor } from "./tabs.ts";
import { tiersOf } from "./tiers.ts";

export interface Naming {
  inside?: Element;
  plainText?: boolean;
  prefer?: Kind;
  near?: string;
}

const EXACT = 0;
const GUESS = 3;

/** Clear of a modal before under one, exact before partial, in its letter case before another, in view before not. */
function rankOf({ behindBackdrop, closeness, sameCase, inView }: NameMatch): number {
  return (behindBackdrop ? 100 : 0) + closeness * 4 + (sameCase || closeness > EXACT ? 0 : 2) + (inView ? 0 : 1);
}

function best(matches: NameMatch[], near: string | undefined): Element[] {
  const tiers = tiersOf(matches, (match) => rankOf(near === undefined ? match : { ...match, inView: true }));
  for (const tier of tiers) {
    // The name of a card holds that of the button in it, which is the one that is meant.
    const holders = new Set(tier.flatMap(({ element }) => lineOf(element).slice(1)));
    const innermost = tier.map(({ element }) => element).filter((element) => !holders.has(element));
    const found = near === undefined ? innermost : nearText(innermost, near);
    if (found.length > 0) return found;
  }
  return [];
}

function byCaption(label: string, kind: Kind, inside: Element | undefined): NameMatch[] {
  const captions = reader.rankByLabel(label, { inside, plainText: true });
  const fields = new Map<Element, NameMatch>();
  for (const caption of captions) {
    const isCaption = caption.closeness === EXACT && !isOfKind(caption.element, "field");
    const element = isCaption && !caption.element.closest("a[href],button") && fieldAfter(caption.element, kind);
    if (element) fields.set(element, { ...caption, element });
  }
  return [...fields.values()];
}

function byColumn(label: string, kind: Kind, inside: Element | undefined): NameMatch[] {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s?:*]+$/, "");
  return reader
    .rankByLabel(label, { inside, plainText: true })
    .filter(({ element, behindBackdrop }) => !behindBackdrop && bare(reader.describe(element).text) === bare(label))
    .flatMap((heading) =>
      fieldsUnder(heading.element, kind).map((element) => ({ ...heading, element, closeness: EXACT })),
    );
}

/** For an action that can use only one kind of control, a link of just that name is no match for a field beside it. */
function* choices(all: NameMatch[], label: string, kind: Kind, inside?: Element): Generator<NameMatch[]> {
  const fitting = all.filter(({ element }) => isOfKind(element, kind));
  const clear = (matches: NameMatch[]): NameMatch[] => matches.filter(({ behindBackdrop }) => !behindBackdrop);
  yield clear(fitting).filter(({ closeness }) => closeness === EXACT);
  // Any button may open a menu or a file chooser.
  const opens = ({ closeness, element }: NameMatch): boolean =>
    closeness === EXACT && !Element.prototype.matches.call(element, "a[href]:not([href^='#']),[role=tab]");
  if (kind === "choice" || kind === "file") yield clear(all).filter(opens);
  yield clear(fitting).filter(({ closeness }) => closeness === GUESS);
  yield clear(byCaption(label, kind, inside));
  yield byColumn(label, kind, inside);
  if (kind !== "file") yield clear(fitting);
  yield all;
}

/** Of several names that only hold a label, the one whose very words begin with it: a person does not see an icon's name. */
function beginningWith(label: string, matches: NameMatch[]): Element[] {
  if (matches.some(({ closeness }) => closeness === EXACT)) return [];
  const begins = ({ element, behindBackdrop }: NameMatch): boolean =>
    !behindBackdrop && ((element as HTMLElement).innerText ?? "").trim().toLowerCase().startsWith(label.toLowerCase());
  const found = matches.filter(begins).map(({ element }) => element);
  return found.length === 1 ? found : [];
}

export function byLabel(label: string, { inside, plainText, prefer, near }: Naming): Element[] {
  if (near === undefined) {
    // Reading only the viewport is far quicker, and nothing beats the very name there.
    const exact = reader.rankByLabel(label, { inside, plainText, inView: true }).filter((match) => rankOf(match) === 0);
    const usable = exact.filter(({ element }) => !prefer || plainText || isOfKind(element, prefer));
    const found = best(usable, undefined);
    const tab = !prefer && !plainText && found.length > 0 && tabFor(label, found, inside);
    if (found.length > 0) return tab ? [tab] : found;
  }
  const all = reader.rankByLabel(label, { inside, plainText });
  // In one row, a column's name means its field, and not the header's link or a button under the table.
  const inRow = near === undefined || plainText ? [] : best(byColumn(label, prefer ?? "field", inside), near);
  if (inRow.length > 0) return inRow;
  for (const matches of prefer && !plainText ? choices(all, label, prefer, inside) : [all]) {
    const found = best(matches, near);
    const areIcons = found.length > 1 && near === undefined && found.every((each) => !each.textContent?.trim());
    const [worded] = areIcons && !prefer ? beginningWith(label, matches) : [];
    if (found.length > 0) return worded ? [worded] : found;
  }
  return plainText ? [] : byFormName(label, { inside, near, prefer });
}

/** A model may know a control by the name under which its form sends it. */
function byFormName(name: string, { inside, near, prefer }: Naming): Element[] {
  const found = reader
    .bySelector(`[name="${CSS.escape(name)}"]`, inside)
    .filter(
      (element) =>
        (prefer ? isOfKind(element, prefer) : Element.prototype.matches.call(element, "button,input")) &&
        reader.describe(reader.standInFor(element) ?? element).visible,
    );
  return near === undefined ? found : nearText(found, near);
}
