const BLOCK = /^(block|list-item|flex|grid|table|table-row|flow-root)$/;
/** What an editor draws among its text, but does not hold. */
const DECORATION =
  "[data-slate-placeholder],.cm-placeholder,.cm-widgetBuffer,.CodeMirror-gutter-wrapper,.CodeMirror-placeholder";
/** Stands for lines that an editor does not draw while they are out of view. */
const UNDRAWN = ".cm-gap";

export const GAP = "…";

export interface Place {
  node: Node;
  offset: number;
}

export const foldsWhiteSpace = (element: Element): boolean =>
  /^(normal|nowrap)$/.test(getComputedStyle(element).whiteSpace);

/** Hears of each piece of text, and of where it begins. A line end begins where its line ends. */
type Listener = (text: string, start: Place) => void;

/** Reads text as it shows, one line for each block, and returns its end. `innerText` would double line ends. */
function readText(root: Element, hear: Listener): Place {
  let end: Place = { node: root, offset: 0 };
  let line: "none yet" | "open" | "ended" = "none yet";
  let space: Place | undefined;
  const add = (text: string, start: Place, length = text.length): void => {
    if (line === "ended") hear("\n", end);
    else if (space) hear(" ", space);
    hear(text, start);
    [line, space, end] = ["open", undefined, { node: start.node, offset: start.offset + length }];
  };
  const endLine = (): void => {
    if (line === "open") [line, space] = ["ended", undefined];
  };
  const readFolded = (node: Text): void => {
    for (const { 0: piece, index: offset } of node.data.matchAll(/[ \t\n]+|[^ \t\n]+/g)) {
      if (!/^[ \t\n]/.test(piece)) add(piece, { node, offset });
      else if (line === "open") space ??= { node, offset };
    }
  };
  const read = (parent: Element): void => {
    const folds = foldsWhiteSpace(parent);
    for (const [offset, node] of parent.childNodes.entries()) {
      if (node.nodeType === Node.TEXT_NODE) {
        if (folds) readFolded(node as Text);
        else if ((node as Text).data) add((node as Text).data, { node, offset: 0 });
      }
      if (node.nodeType !== Node.ELEMENT_NODE || (node as Element).matches(DECORATION)) continue;
      const { display } = getComputedStyle(node as Element);
      if (display === "none") continue;
      if (BLOCK.test(display)) endLine();
      if ((node as Element).matches(UNDRAWN)) add(GAP, { node, offset: 0 }, 0);
      else if (node.nodeName !== "BR") read(node as Element);
      else if (line !== "open") add("", { node: parent, offset });
      if (BLOCK.test(display) || node.nodeName === "BR") endLine();
    }
  };
  read(root);
  return end;
}

const INKLESS = /[\u200B\uFEFF]/g;

export function richText(editor: Element): string {
  let text = "";
  readText(editor, (piece) => {
    text += piece;
  });
  return text.replace(/\u00A0/g, " ").replace(INKLESS, "");
}

export function hasUndrawnLines(editor: Element): boolean {
  return editor.querySelector(UNDRAWN) !== null;
}

/** The place before each character of `richText`, and one after the last. */
export function placesIn(root: Element): Place[] {
  const places: Place[] = [];
  const end = readText(root, (piece, { node, offset }) => {
    for (let at = 0; at < piece.length; at++) {
      if (piece.charAt(at).replace(INKLESS, "")) places.push({ node, offset: offset + at });
    }
  });
  return [...places, end];
}
