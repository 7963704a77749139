import ace from "ace-builds/src-noconflict/ace.js";
import "ace-builds/src-noconflict/mode-python.js";

document.querySelector("main").innerHTML = `<div id="code" style="height: 400px; width: 240px"></div>`;
const lines = Array.from(
  { length: 400 },
  (_, index) => `${index % 4 ? "    " : ""}value_${index + 1} = rate(${index})`,
);
// Wrapped lines take several presses of an arrow key each.
const editor = ace.edit("code", { value: lines.join("\n"), mode: "ace/mode/python", useWorker: false, wrap: true });

window.state = () => ({ code: editor.getValue(), selected: editor.getSelectedText() });
