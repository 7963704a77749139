import type { Rect } from "../layout/index.ts";
import { intersection, union } from "../rect.ts";
import type { Run } from "../scene/part.ts";
import type { SnapshotNode } from "../tree.ts";

const SEPARATOR = " - ";

/** Words and elements that read as one line: a block of text, a table's row, or a control's content. */
export class Phrase {
  readonly children: (SnapshotNode | string)[] = [];
  rect: Rect | undefined;
  /** The first of its runs, if it has any words outside its elements. */
  first: Run | undefined;
  /** It keeps line breaks. */
  pre = false;
  /** White space that is written only if more follows. */
  private space = "";
  private parting: "none" | "neighbour" | "block" = "none";
  /** Nothing has been written yet, or only a cell's edge or a list item's number. */
  private opening = true;
  /** The end of its last string, if that is its last child. Reading it from the string would copy the whole line. */
  private tail = "";

  private readonly keepsBlocks: boolean;

  /** With `keepsBlocks`, each block is a line, as in an editor's value. */
  constructor(keepsBlocks = false) {
    this.keepsBlocks = keepsBlocks;
  }

  get isEmpty(): boolean {
    return this.children.length === 0;
  }

  /** True while a block's edge should not end the line. */
  get awaitsContent(): boolean {
    return this.opening && !this.isEmpty;
  }

  addWords(run: Run, keepSpace: boolean, keepLines: boolean): void {
    if (!run.inked && !keepLines) {
      this.addSpace(run.text, false);
      return;
    }
    const text = keepSpace ? run.text : keepLines ? run.text.replace(/[^\S\n]+/g, " ") : run.text.replace(/\s+/g, " ");
    const words = text.trim();
    if (!words) {
      this.addSpace(text, keepLines);
      return;
    }
    const start = text.length - text.trimStart().length;
    this.addSpace(text.slice(0, start), keepLines);
    if (run.gap && !this.space) this.space = " ";
    // Raised digits are no part of the number before them: 10³ is not 103.
    const isRaised = run.parent.tag === "sup" && /\d$/.test(this.tail) && /^\d/.test(words);
    this.append((this.joint(words, keepLines) || (isRaised ? "^" : "")) + words);
    this.pre ||= keepLines && words.includes("\n");
    this.space = text.slice(start + words.length);
    this.opening = !!run.marker;
    this.first ??= run;
    for (const line of run.rects) this.rect = union(this.rect, intersection(line, run.parent.contentClip));
  }

  addNode(node: SnapshotNode, rect: Rect | undefined, gap: boolean, keepLines: boolean): void {
    if (gap && !this.space) this.space = " ";
    this.append(this.joint(undefined, keepLines));
    this.children.push(node);
    this.tail = "";
    this.opening = false;
    if (rect) this.rect = union(this.rect, rect);
  }

  addSpace(space: string, keepLines: boolean): void {
    this.space = keepLines ? this.space + space : this.space || (space && " ");
  }

  /** What follows is a separate item, if there is any space before it. */
  partNeighbours(): void {
    if (this.parting === "none") this.parting = "neighbour";
  }

  partBlocks(keepLines: boolean): void {
    if (!keepLines) this.parting = "block";
    else if (!this.space.includes("\n")) this.space = "\n";
  }

  partCells(): void {
    this.append(this.isEmpty || (this.opening && this.tail === "| ") ? "| " : " | ");
    this.space = "";
    this.opening = true;
  }

  /** Its children, without the space after a last cell's edge. */
  close(): (SnapshotNode | string)[] {
    const last = this.children.at(-1);
    if (typeof last === "string" && this.opening) this.children[this.children.length - 1] = last.trimEnd();
    return this.children;
  }

  private joint(words: string | undefined, keepLines: boolean): string {
    const { space, parting } = this;
    this.space = "";
    this.parting = "none";
    if (this.isEmpty) return keepLines && space !== " " && words ? space.slice(space.lastIndexOf("\n") + 1) : "";
    if (this.opening) return this.tail.endsWith(" ") ? "" : " ";
    const betweenWords = words !== undefined && this.tail !== "";
    if (parting === "block" && this.keepsBlocks)
      return `\n${keepLines ? space.slice(space.lastIndexOf("\n") + 1) : ""}`;
    if (parting === "block") return betweenWords ? SEPARATOR : " ";
    if (space.includes("\n")) {
      this.pre = true;
      return space;
    }
    if (parting !== "neighbour" || !space || !betweenWords || keepLines) return space;
    // Where the page has put a mark between two items, or one leads into the other, a dash would only add noise.
    return /[:,;·•|/–—(-]$/.test(this.tail) || /^[:,;.·•|/–—()-](?!\d)/.test(words) ? space : SEPARATOR;
  }

  private append(text: string): void {
    if (!text) return;
    this.tail = text.slice(-2);
    const last = this.children.length - 1;
    if (typeof this.children[last] === "string") this.children[last] += text;
    else this.children.push(text);
  }
}
