import * as monaco from "monaco-editor/editor/editor.api";
import { SOURCE } from "./source.js";

monaco.languages.register({ id: "fares" });
monaco.languages.setMonarchTokensProvider("fares", {
  tokenizer: {
    root: [
      [/function|const|return/, "keyword"],
      [/[\d.]+/, "number"],
      [/\/\/.*/, "comment"],
      [/\w+/, "identifier"],
    ],
  },
});
const main = document.querySelector("main");
main.style.cssText = "height:300px;width:700px";
const editor = monaco.editor.create(main, { value: SOURCE, language: "fares", ariaLabel: "Fares" });
window.scrollToLine = (line) =>
  editor.setScrollTop(editor.getTopForLineNumber(line), monaco.editor.ScrollType.Immediate);
window.state = () => editor.getModel().getLinesContent();
