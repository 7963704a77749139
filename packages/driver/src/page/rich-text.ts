const BLOCK = /^(block|list-item|flex|grid|table|table-row|flow-root)$/;
const PLACEHOLDER = "[data-slate-placeholder],.cm-placeholder,.cm-widgetBuffer";

/** A rich editor's text, one line for each block. `innerText` would double the line ends between paragraphs. */
export function richText(editor: Element): string {
  const lines: string[] = [];
  let line: string | undefined;
  const endLine = (): void => {
    if (line !== undefined) lines.push(line);
    line = undefined;
  };
  const read = (parent: Element): void => {
    const keepsSpace = getComputedStyle(parent).whiteSpace !== "normal";
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) {
        const text = keepsSpace ? (node as Text).data : (node as Text).data.replace(/[ \t\n]+/g, " ");
        if (keepsSpace || line !== undefined || text !== " ") line = (line ?? "") + text;
      } else if (node.nodeName === "BR") {
        line ??= "";
        endLine();
      } else if (node.nodeType === Node.ELEMENT_NODE && !(node as Element).matches(PLACEHOLDER)) {
        const { display } = getComputedStyle(node as Element);
        if (BLOCK.test(display)) endLine();
        if (display !== "none") read(node as Element);
        if (BLOCK.test(display)) endLine();
      }
    }
  };
  read(editor);
  endLine();
  return lines
    .join("\n")
    .replace(/\u00A0/g, " ")
    .replace(/[\u200B\uFEFF]/g, "");
}
