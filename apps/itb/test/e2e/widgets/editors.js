import "prosemirror-view/style/prosemirror.css";
import "quill/dist/quill.snow.css";
import { javascript } from "@codemirror/lang-javascript";
import { basicSetup, EditorView as CodeView } from "codemirror";
import OldCodeMirror from "codemirror5";
import "codemirror5/lib/codemirror.css";
import "codemirror5/addon/edit/closebrackets.js";
import { baseKeymap, toggleMark } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import Quill from "quill";

document.querySelector("main").innerHTML = `
  <h2>Letter</h2><div id="letter" style="border: 1px solid"></div>
  <h2>Note</h2><div id="note"><p>Old <b>note</b></p><p>Second</p></div>
  <h2>Program</h2><div id="program"></div>
  <h2>Script</h2><div id="script"></div>`;

const paragraph = (words) => schema.node("paragraph", null, schema.text(words));
const letter = new EditorView(document.querySelector("#letter"), {
  attributes: { "aria-label": "Letter" },
  state: EditorState.create({
    doc: schema.node("doc", null, [paragraph("Old letter"), paragraph("Second")]),
    plugins: [keymap({ ...baseKeymap, "Mod-b": toggleMark(schema.marks.strong) })],
  }),
});

const note = new Quill("#note", { theme: "snow", placeholder: "Write a note" });
note.root.setAttribute("aria-label", "Note");

// With its usual set-up it closes brackets, indents, and draws only the lines in view.
const program = new CodeView({
  parent: document.querySelector("#program"),
  doc: "let old = 1;\nold++;",
  extensions: [
    basicSetup,
    javascript(),
    CodeView.contentAttributes.of({ "aria-label": "Program" }),
    CodeView.theme({ "&": { height: "200px" } }),
  ],
});

// The fifth version takes its keys in a hidden text area.
const script = OldCodeMirror(document.querySelector("#script"), {
  value: "old();\nolder();",
  autoCloseBrackets: true,
  lineNumbers: true,
});
script.setSize(null, 150);

window.state = () => ({
  letter: letter.state.doc.textBetween(0, letter.state.doc.content.size, "\n"),
  letterMarkup: letter.state.doc.toString(),
  note: note.getText().slice(0, -1),
  noteParts: note.getContents().ops,
  script: script.getValue(),
  program: program.state.doc.toString(),
});
