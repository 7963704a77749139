import "fomantic-ui-css/components/dropdown.css";
import "fomantic-ui-css/components/label.css";
import "fomantic-ui-css/components/transition.css";
import $ from "../jquery.js";
import "fomantic-ui-css/components/dropdown.js";
import "fomantic-ui-css/components/transition.js";

const items = (...names) => names.map((name) => `<div class="item" data-value="${name}">${name}</div>`).join("");
const dropdown = (id, caption, kind, menu) => `<div><label>${caption}</label>
  <div id="${id}" class="ui ${kind} selection dropdown"><input type="hidden"><i class="dropdown icon"></i>
  <div class="default text">Choose</div><div class="menu">${menu}</div></div></div>`;

document.querySelector("main").innerHTML = `<p><span>docs</span></p><div style="display: grid; gap: 12px; width: 400px">
  ${dropdown("template", "Template", "", `${items("None", "Kanban", "Triage")}<div class="disabled item">Scrum</div>`)}
  ${dropdown("licence", "Licence", "search", items("Apache-2.0", "MIT", "MIT-0", "Zlib"))}
  ${dropdown("labels", "Labels", "multiple search", items("bug", "docs", "question"))}</div>`;
$(".dropdown.ui").dropdown();

window.state = () =>
  Object.fromEntries(["template", "licence", "labels"].map((id) => [id, $(`#${id}`).dropdown("get value")]));
