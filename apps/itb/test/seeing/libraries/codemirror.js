import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView } from "codemirror";
import { SOURCE } from "./source.js";

const view = new EditorView({
  doc: SOURCE,
  parent: document.querySelector("main"),
  extensions: [basicSetup, javascript(), EditorView.theme({ "&": { height: "300px" } })],
});
window.scrollToLine = (line) =>
  view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from, { y: "start", yMargin: 0 }) });
window.state = () => view.state.doc.toJSON();
