import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";

document.querySelector("main").innerHTML = `<div id="code"></div>`;
const lines = Array.from(
  { length: 400 },
  (_, index) => `${index % 4 ? "    " : ""}value_${index + 1} = rate(${index})`,
);
const view = new EditorView({
  parent: document.querySelector("#code"),
  doc: lines.join("\n"),
  extensions: [basicSetup, javascript(), EditorView.theme({ "&": { height: "400px" } })],
});

window.state = () => {
  const { from, to } = view.state.selection.main;
  return { code: view.state.doc.toString(), selected: view.state.sliceDoc(from, to) };
};
