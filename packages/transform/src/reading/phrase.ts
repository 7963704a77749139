import type { Rect } from "../layout/index.ts";
import { intersection, union } from "../layout/rect.ts";
import type { Run } from "../scene/part.ts";
import { isBorderText, isEdit, JOINER, type SnapshotNode } from "../tree.ts";
import { isBlank } from "../words.ts";

type Child = SnapshotNode | string;

/** How much of a run's white space is its own: none, its line breaks, or all. */
export type Spacing = "folded" | "lines" | "exact";

/** Words and elements that read as one line: a block of text, a table's row, or a control's content. */
export class Phrase {
  /** A joiner or a cell's border is a string of its own, so that a format can tell it from the page's text. */
  readonly children: Child[] = [];
  rect: Rect | undefined;
  /** The first of its runs, if it has any words outside its elements. */
  first: Run | undefined;
  /** It keeps line breaks or an indent. */
  pre = false;
  /** White space that is written only if more follows, and the part of it that is the page's indent. */
  private space = "";
  private indent = "";
  private parting: "none" | "neighbour" | "block" = "none";
  /** Nothing has been written yet, or only a cell's edge or a list item's number. */
  private opening = true;
  /** The end of its last words, if those are its last child. Reading it from the string would copy the whole line. */
  private tail = "";
  private borders: Set<number> | undefined;
  /** The last child is a string to which the page's text can be added. */
  private open = false;

  private readonly keepsBlocks: boolean;

  /** With `keepsBlocks`, each block is a line, as in an editor's value. */
  constructor(keepsBlocks = false) {
    this.keepsBlocks = keepsBlocks;
  }

  get isEmpty(): boolean {
    return this.children.length === 0;
  }

  /** Its controls and pictures. */
  get elements(): SnapshotNode[] {
    return this.children.filter((child): child is SnapshotNode => typeof child !== "string" && !isEdit(child));
  }

  /** True while a block's edge should not end the line. */
  get awaitsContent(): boolean {
    return this.opening && !this.isEmpty;
  }

  addWords(run: Run, spacing: Spacing): void {
    if (spacing === "folded" && !run.inked && isBlank(run.text)) {
      this.addSpace(run.text, false);
      return;
    }
    const text = spacing === "exact" ? run.text : run.text.replace(spacing === "lines" ? /[^\S\n]+/g : /\s+/g, " ");
    const keepLines = spacing !== "folded";
    const words = text.trim();
    const start = words ? text.length - text.trimStart().length : text.length;
    this.addSpace(text.slice(0, start), keepLines);
    if (spacing === "exact") this.indent += text.slice(0, start);
    if (!words) return;
    if (run.gap && !this.space) this.space = " ";
    const { edit } = run.parent;
    const joint = this.joint(words, keepLines);
    const last = this.children.at(-1);
    if (edit && joint !== undefined && typeof last === "object" && last.tag === edit && !joint.includes("\n")) {
      last.children[0] += joint + words;
    } else {
      if (joint === undefined) this.addJoiner();
      else this.append(joint);
      if (edit) this.push({ tag: edit, attributes: {}, children: [words] });
      else this.append(words);
    }
    this.tail = words.slice(-2);
    this.pre ||= keepLines && words.includes("\n");
    this.space = text.slice(start + words.length);
    this.opening = run.marker;
    this.first ??= run;
    if (run.marker) this.indent = "";
    for (const line of run.rects) this.rect = union(this.rect, intersection(line, run.parent.contentClip));
  }

  /** Stands for words that do not show. */
  addEllipsis(): void {
    this.append(`${this.joint("…", false) ?? " "}…`);
    this.opening = false;
  }

  addNode(node: SnapshotNode, rect: Rect | undefined, gap: boolean, keepLines: boolean): void {
    if (gap && !this.space) this.space = " ";
    this.append(this.joint(undefined, keepLines) ?? " ");
    this.push(node);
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
    const last = this.children.length - 1;
    this.borders ??= new Set();
    if (this.borders.has(last)) this.children[last] += "| ";
    else {
      this.push(last < 0 ? "| " : " | ");
      this.borders.add(last + 1);
    }
    this.space = this.indent = "";
    this.tail = "| ";
    this.opening = true;
  }

  /** Its children, without the space after a last cell's edge. */
  close(): Child[] {
    const last = this.children.at(-1);
    if (typeof last === "string" && this.opening) this.children[this.children.length - 1] = last.trimEnd();
    const { borders } = this;
    if (!borders) return this.children;
    // A bar of the page's own between two controls must not look like a border.
    return this.children.flatMap((child, index) =>
      typeof child === "string" && isBorderText(child) && !borders.has(index) ? [...child] : child,
    );
  }

  /** The white space before what comes next; undefined for the joiner. */
  private joint(words: string | undefined, keepLines: boolean): string | undefined {
    const { space, parting } = this;
    const indent = this.indent.slice(this.indent.lastIndexOf("\n") + 1);
    this.space = this.indent = "";
    this.parting = "none";
    if (this.isEmpty) {
      this.pre ||= indent.length > 1;
      return indent === " " ? "" : indent;
    }
    if (this.opening) return (this.tail.endsWith(" ") ? "" : " ") + indent;
    const betweenWords = words !== undefined && this.tail !== "";
    if (parting === "block" && this.keepsBlocks) return `\n${indent}`;
    if (parting === "block") return betweenWords ? undefined : " ";
    if (space.includes("\n")) {
      this.pre = true;
      return space;
    }
    if (parting !== "neighbour" || !space || !betweenWords || keepLines) return space;
    // Where the page has put a mark between two items, or one leads into the other, a dash would only add noise.
    return /[:,;·•|/–—(=+×<>-]$/.test(this.tail) || /^[:,;.·•|/–—()=+×<>-](?!\d)/.test(words) ? space : undefined;
  }

  private addJoiner(): void {
    if (!this.open) this.push("");
    this.push(JOINER);
  }

  private push(child: Child): void {
    this.children.push(child);
    this.open = false;
  }

  private append(text: string): void {
    if (!text) return;
    this.tail = text.slice(-2);
    if (this.open) this.children[this.children.length - 1] += text;
    else this.children.push(text);
    this.open = true;
  }
}
