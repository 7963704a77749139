import { keyword } from "./nodes.ts";

const ROLES = /* @__PURE__ */ new Set(
  (
    "alert alertdialog application article banner blockquote button caption cell checkbox code columnheader combobox " +
    "complementary contentinfo definition deletion dialog document emphasis feed figure form generic grid gridcell group " +
    "heading image img insertion link list listbox listitem log main mark marquee math menu menubar menuitem " +
    "menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation progressbar radio radiogroup " +
    "region row rowgroup rowheader scrollbar search searchbox separator slider spinbutton status strong switch tab table " +
    "tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem"
  ).split(" "),
);

/** The first role in its list that a browser knows. */
export function roleOf(element: Element): string {
  const list = keyword(element, "role");
  const role = ROLES.has(list)
    ? list
    : (list.split(/\s+/).find((name) => ROLES.has(name) || name.startsWith("doc-")) ?? "");
  return role === "image" ? "img" : role;
}
