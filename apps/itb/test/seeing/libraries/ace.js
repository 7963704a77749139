import ace from "ace-builds";
import { SOURCE } from "./source.js";

const box = document.querySelector("main").appendChild(document.createElement("div"));
box.style.cssText = "height:300px;width:700px";
const editor = ace.edit(box, { value: SOURCE });
window.scrollToLine = (line) => editor.scrollToLine(line - 1, false, false);
window.state = () => editor.session.getDocument().getAllLines();
