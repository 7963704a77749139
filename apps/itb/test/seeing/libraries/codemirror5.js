import CodeMirror from "codemirror5";
import "codemirror5/lib/codemirror.css";
import "codemirror5/mode/javascript/javascript.js";
import { SOURCE } from "./source.js";

const editor = CodeMirror(document.querySelector("main"), { value: SOURCE, lineNumbers: true });
window.scrollToLine = (line) => editor.scrollTo(0, editor.heightAtLine(line - 1, "local"));
window.state = () => editor.getValue().split("\n");
