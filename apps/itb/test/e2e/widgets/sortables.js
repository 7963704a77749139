import Sortable from "sortablejs";
import $ from "./jquery.js";
import "jquery-ui/dist/jquery-ui.js";

const list = (name, style = "") =>
  `<ul id="${name}" style="${style}">${[..."abcde"].map((item) => `<li id="${name}-${item}" data-id="${item}">${name} ${item}</li>`).join("")}</ul>`;

document.querySelector("main").innerHTML = `
  <style>
    ul { width: 250px; padding: 0; list-style: none }
    li { margin: 4px; padding: 12px; border: 1px solid; background: #eee; cursor: move }
  </style>
  <div style="display: flex; gap: 40px">${list("native")}${list("pointer")}${list("ui")}</div>
  ${list("row", "display: flex; width: auto")}`;

const sortable = (id, options) => Sortable.create(document.getElementById(id), { animation: 150, ...options });
const lists = {
  native: sortable("native"),
  pointer: sortable("pointer", { forceFallback: true }),
  row: sortable("row"),
};
$("#ui").sortable();

window.state = () => ({
  ...Object.fromEntries(Object.entries(lists).map(([name, each]) => [name, each.toArray().join("")])),
  ui: $("#ui").sortable("toArray", { attribute: "data-id" }).join(""),
  dragging: Boolean(Sortable.active || $("#ui").sortable("instance").dragging),
});
