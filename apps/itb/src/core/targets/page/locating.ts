import { held, hold } from "@itb/driver/page";
import { isSpentRef, lineOf, type Match, matchOf, reader } from "../../page/reader.ts";

export interface Query {
  id?: string;
  label?: string;
  selector?: string;
  /** The key of a held element. */
  inside?: string;
  /** Let a label match text that is no control. */
  plainText?: boolean;
  /** Among equal matches, the kind of control that the action can use. */
  prefer?: keyof typeof KINDS;
}

export type Lookup =
  { key: string; id: string } | { candidates: Match[]; count: number } | { missing: "stale" | "not_found" };

const MOST_CANDIDATES = 10;
const KINDS = {
  text: "textarea,[contenteditable],input:not([type=submit],[type=button],[type=image],[type=reset],[type=checkbox],[type=radio],[type=file])",
  choice: "select,[role=combobox],[role=listbox],[aria-haspopup]",
  file: "input[type=file]",
  field:
    "select,textarea,[contenteditable],input:not([type=submit],[type=button]),[role=combobox],[role=listbox],[aria-checked]",
};

function narrow(elements: Element[], keep: (element: Element) => boolean): Element[] {
  const kept = elements.length > 1 ? elements.filter(keep) : [];
  return kept.length > 0 ? kept : elements;
}

function matching({ id, label, selector, inside: scopeKey, plainText }: Query): Element[] {
  const inside = scopeKey === undefined ? undefined : held(scopeKey);
  if (label !== undefined) return reader.byLabel(label, { inside, plainText });
  const named = id === undefined ? reader.bySelector(selector ?? "", inside) : reader.byId(id);
  const below = inside && id !== undefined ? new Set(reader.bySelector("*", inside)) : undefined;
  const found = below ? named.filter((element) => below.has(element)) : named;
  return narrow(found, (element) => reader.describe(reader.standInFor(element) ?? element).visible);
}

export function lookUp(query: Query): Lookup {
  const kind = query.prefer && query.label !== undefined ? KINDS[query.prefer] : undefined;
  const found = narrow(
    matching(query),
    (element) => !kind || Element.prototype.matches.call(reader.fieldOf(element), kind),
  );
  const [first] = found;
  if (!first)
    return { missing: query.id !== undefined && !query.inside && isSpentRef(query.id) ? "stale" : "not_found" };
  if (found.length === 1) return { key: hold(first), id: reader.idOf(first) };
  return { candidates: found.slice(0, MOST_CANDIDATES).map(matchOf), count: found.length };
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
