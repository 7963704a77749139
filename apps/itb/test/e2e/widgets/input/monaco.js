import * as monaco from "monaco-editor";

// Its language services would run in workers, which typing does not need.
window.MonacoEnvironment = { getWorker: () => new Worker(URL.createObjectURL(new Blob([]))) };

document.querySelector("main").innerHTML = `<div id="code" style="height: 400px; border: 1px solid"></div>`;
const lines = Array.from(
  { length: 400 },
  (_, index) => `${index % 4 ? "    " : ""}value_${index + 1} = rate(${index})`,
);
const editor = monaco.editor.create(document.querySelector("#code"), {
  value: lines.join("\n"),
  language: "python",
  ariaLabel: "Source",
  autoIndent: "full",
  minimap: { enabled: false },
});

window.state = () => ({ code: editor.getValue(), selected: editor.getModel().getValueInRange(editor.getSelection()) });
