// Why a search may have missed a text that is there.
import { attribute, get, keyword, queryAll, tagOf } from "../dom/nodes.ts";
import { promisedRows } from "../reading/grids.ts";
import { holdersOf } from "./large-pages.ts";
import type { LivePage } from "./live-page.ts";

const MOST_TRIED = 200;

const isDrawn = (element: Element): boolean =>
  get(element, "checkVisibility").call(element, { visibilityProperty: true });

function isClosed(page: LivePage, element: Element): boolean {
  if (tagOf(element) === "details") return attribute(element, "open") === null;
  const display = page.layout.style(element, "display");
  if (display === "contents") return false;
  if (!isDrawn(element) || page.layout.style(element, "content-visibility") === "hidden") return true;
  return get(element, "clientHeight") <= 1 && page.layout.style(element, "overflow-y") !== "visible";
}

function openersOf(page: LivePage, section: Element): Element[] {
  if (tagOf(section) === "details") return queryAll(section, ":scope > summary");
  const id = CSS.escape(attribute(section, "id") ?? "");
  const named = id
    ? page.query(
        `[aria-controls~="${id}"],[popovertarget="${id}"],[commandfor="${id}"],[href="#${id}"],[data-target="#${id}"],[data-bs-target="#${id}"]`,
      )
    : [];
  const tab = page
    .withId(attribute(section, "aria-labelledby") ?? "")
    .filter((label) => label.matches("button,a,[role]"));
  const before = get(section, "previousElementSibling");
  const toggles = before ? [before, ...queryAll(before, "[aria-expanded]")] : [];
  return [...named, ...tab, ...toggles.filter((toggle) => keyword(toggle, "aria-expanded") === "false")];
}

/** The controls that open the closed sections whose markup holds a text. */
export function openersFor(page: LivePage, text: string): Element[] {
  const openers = new Set<Element>();
  let tried = 0;
  for (const holder of holdersOf(page, text, false)) {
    if (++tried > MOST_TRIED) break;
    let opener: Element | undefined;
    for (let at: Element | undefined = holder, from: Element | undefined; at; from = at, at = page.parent(at)) {
      if (from && tagOf(from) === "summary") continue;
      if (isClosed(page, at)) opener = openersOf(page, at).find(isDrawn) ?? opener;
    }
    if (opener) openers.add(opener);
  }
  return [...openers];
}

/** The grids and lists that say that they have more items than the page holds. */
export function declaredPartialLists(page: LivePage): Element[] {
  const grids = page.query("[aria-rowcount]").filter((grid) => promisedRows(grid));
  const lists = new Set(page.query("[aria-setsize]").flatMap((item) => page.parent(item) ?? []));
  const isPartial = (list: Element): boolean => {
    const items = queryAll(list, "[aria-setsize]");
    const size = Number(items[0] && attribute(items[0], "aria-setsize"));
    return get(list, "childElementCount") > 1 && (size === -1 || size > items.length);
  };
  return [...grids, ...[...lists].filter(isPartial)].filter(isDrawn);
}
