import { refuse } from "@itb/driver/page";
import { isSpentRef, matchOf, reader } from "../../page/reader.ts";

const OF_THE_PAGE = ":not(:is(article,aside,main,nav,section,dialog,blockquote) *)";
/** The landmarks and groups of an outline, by the elements that have those roles without saying so. */
const LANDMARKS = new Map(
  Object.entries({
    main: "main",
    dialog: "dialog,[role=alertdialog]",
    form: "form",
    navigation: "nav",
    banner: `header${OF_THE_PAGE}`,
    contentinfo: `footer${OF_THE_PAGE}`,
    complementary: "aside",
    search: "search",
    menu: "menu",
    table: "table,[role=grid],[role=treegrid]",
    list: "ul,ol",
    ...Object.fromEntries(["menubar", "tablist", "toolbar", "tree", "listbox"].map((role) => [role, `[role=${role}]`])),
  }),
);

const contains = (outer: Element, inner: Element): boolean => Node.prototype.contains.call(outer, inner);
const hasFields = (form: Element): boolean =>
  reader
    .bySelector("input:not([type=submit],[type=button],[type=search]),select,textarea", form)
    .some((field) => field.checkVisibility());

/** Takes a landmark as the outline prints it: `navigation`, or `navigation "Pages"`. */
function landmarksNamed(name: string): Element[] | undefined {
  const [, role = "", label] = /^\[?([a-z]+)(?: "(.*)")?\]?$/.exec(name) ?? [];
  const native = LANDMARKS.get(role);
  if (!native) return undefined;
  const all = reader.bySelector(`${native},[role=${role}]`);
  const labelOf = (element: Element): string | undefined =>
    Element.prototype.getAttribute.call(element, "aria-label")?.trim();
  const named = all.filter((element) => label === undefined || labelOf(element) === label);
  const inView = named.length > 1 ? named.filter((element) => reader.describe(element).in_view) : named;
  const found = inView.length > 0 ? inView : named;
  // Libraries put one dialog's box into another.
  const outermost = found.filter((one) => !found.some((other) => other !== one && contains(other, one)));
  // Many a button has a form to itself.
  const withFields = role === "form" ? outermost.filter(hasFields) : [];
  return withFields.length > 0 ? withFields : outermost;
}

/** The one element with this id, or else this landmark or selector. */
export function scopeNamed(name: string, landmarkFirst = false): Element {
  const byId = landmarkFirst && landmarksNamed(name)?.length === 1 ? [] : reader.byId(name);
  if (byId.length === 0 && isSpentRef(name)) refuse("stale", `${name} has left the page.`, "Take a new snapshot.");
  const elements = byId.length > 0 ? byId : (landmarksNamed(name) ?? reader.bySelector(name));
  const shown = elements.length > 1 ? elements.filter((element) => reader.describe(element).visible) : elements;
  const [first = elements[0], second] = shown;
  const quoted = JSON.stringify(name);
  if (!first)
    return refuse("not_found", `Nothing has the id or selector ${quoted}.`, "Take a snapshot to see the ids.");
  if (!second) return first;
  const candidates = shown.slice(0, 10).map(matchOf);
  return refuse("ambiguous", `${shown.length} elements match ${quoted}.`, "Give one of their ids.", { candidates });
}
