// Writes the parts that show as the nodes of a snapshot.
import { keyOf } from "../ids.ts";
import { intersection, overlaps, toBox } from "../rect.ts";
import type { Part, Run } from "../scene/part.ts";
import { isInlineLevel, runsIn } from "../scene/text.ts";
import type { SnapshotNode } from "../tree.ts";
import { asName } from "../words.ts";
import { isContainer } from "./figures.ts";
import { Flow } from "./flow.ts";
import type { Nodes } from "./nodes.ts";
import { Phrase } from "./phrase.ts";
import { cellsOf, groupRole, headingLevel, isProse, isRow } from "./structure.ts";

/** Where content goes: into the lines of a flow, or all into one phrase. */
type Sink = Flow | Phrase;
const lineOf = (sink: Sink): Phrase => ("line" in sink ? sink.line : sink);

interface Setting {
  prose: boolean;
  /** Inside a box that sits in a line, where the edges of blocks are only spaces. */
  inLine: boolean;
}

const FRESH: Setting = { prose: false, inLine: false };

export class Writer {
  private readonly nodes: Nodes;
  private readonly spacing = new Map<Part, string>();

  constructor(nodes: Nodes) {
    this.nodes = nodes;
  }

  write(root: Part): SnapshotNode[] {
    const flow = new Flow();
    this.writePart(root, flow, FRESH);
    return flow.close();
  }

  // Pages nest 2,000 deep, so the recursion through plain parts is this one method.
  private writePart(part: Part, sink: Sink, outer: Setting, contentOnly = false): void {
    if (!contentOnly && this.writeWhole(part, sink, outer)) return;
    const inner = this.settingIn(part, outer);
    const heading = "line" in sink ? sink.heading : undefined;
    if (!contentOnly) this.edge(part, sink, outer);
    if ("line" in sink) sink.heading = headingLevel(part) ?? heading;
    let neighbour = false;
    for (const child of part.children) {
      if (!child.part) this.writeRun(child, sink);
      else {
        if (neighbour && child.worded && !inner.prose) lineOf(sink).partNeighbours();
        this.writePart(child, sink, inner);
        neighbour ||= child.worded;
      }
    }
    if (!contentOnly) this.edge(part, sink, outer);
    if ("line" in sink) {
      if (sink.heading !== heading && !outer.inLine) sink.endLine();
      sink.heading = heading;
    }
  }

  private settingIn(part: Part, outer: Setting): Setting {
    const prose = isProse(part, outer.prose);
    const inLine =
      outer.inLine ||
      (part.flow === "inline" && part.lines === 1 && part.display !== "inline" && part.display !== "contents");
    return prose === outer.prose && inLine === outer.inLine ? outer : { prose, inLine };
  }

  /** Writes a part that is not a plain box of content, and says whether it was one. */
  private writeWhole(part: Part, sink: Sink, setting: Setting): boolean {
    if (part.tag === "br") this.writeBreak(part, sink, setting);
    else if (part.lines === 0) this.writeEmpty(part, sink, setting);
    else if (part.control || part.figure) this.writeElement(part, sink, setting);
    else if (isRow(part)) this.writeRow(part, sink);
    else {
      const role = "line" in sink && !setting.inLine && !sink.line.awaitsContent ? groupRole(part) : undefined;
      if (!role || !("line" in sink)) return false;
      const label = asName(part.attribute("aria-label"));
      const attributes = { role, ...(label && { label }) };
      sink.add({ tag: "group", attributes, children: this.flowIn(part), key: keyOf(part.element) });
    }
    return true;
  }

  private flowIn(part: Part): SnapshotNode[] {
    const flow = new Flow();
    this.writePart(part, flow, FRESH, true);
    return flow.close();
  }

  private edge(part: Part, sink: Sink, { inLine }: Setting): void {
    if (part.flow === "inline") return;
    if (inLine) lineOf(sink).addSpace(" ", false);
    else if (!("line" in sink) || (this.keepsLines(part.parent) && this.isInPre(part)))
      lineOf(sink).partBlocks(this.keepsLines(part));
    else if (sink.line.awaitsContent) return;
    else if (part.flow === "apart" || (part.mixed && part.lines > 1)) sink.seal();
    else sink.endLine();
  }

  private isInPre(part: Part): boolean {
    return (
      !!part.parent && (part.parent.tag === "pre" || part.parent.tag === "code" || part.parent.parent?.tag === "pre")
    );
  }

  private writeBreak(part: Part, sink: Sink, { prose, inLine }: Setting): void {
    const keepsLines = this.keepsLines(part);
    if (keepsLines || inLine || (prose && part.parent && /^(p|h\d)$/.test(part.parent.tag)) || !("line" in sink)) {
      lineOf(sink).addSpace(keepsLines ? "\n" : " ", keepsLines);
    } else sink.endLine();
  }

  /** An empty part still parts the words around it. */
  private writeEmpty(part: Part, sink: Sink, { inLine }: Setting): void {
    if (part.outOfFlow || part.pseudo) return;
    if (isInlineLevel(part)) {
      for (const child of part.children) if (!child.part && !child.inked) this.writeRun(child, sink);
    } else if (this.keepsLines(part) && this.isInPre(part)) lineOf(sink).addSpace("\n", true);
    else if ("line" in sink && !inLine && !/flex|grid/.test(part.boxParent?.display ?? "") && !part.sets("float"))
      sink.endLine();
  }

  private writeRun(run: Run, sink: Sink): void {
    if (this.nodes.folded.has(run)) return;
    const spacing = /[\n\t]| {2}/.test(run.text) || run.text === " " ? this.spacingOf(run.parent) : "";
    const keepsLines = /^(pre|break-spaces)/.test(spacing);
    lineOf(sink).addWords(run, keepsLines && spacing !== "pre-line", keepsLines);
  }

  private spacingOf(part: Part): string {
    let spacing = this.spacing.get(part);
    if (spacing === undefined) {
      spacing = part.style("white-space");
      this.spacing.set(part, spacing);
    }
    return spacing;
  }

  private keepsLines(part: Part | undefined): boolean {
    return !!part && /^(pre|break-spaces)/.test(this.spacingOf(part));
  }

  private writeRow(row: Part, sink: Sink): void {
    if (!("line" in sink)) sink.partBlocks(false);
    const phrase = "line" in sink ? new Phrase() : sink;
    this.writeCells(row, phrase);
    if ("line" in sink) sink.addRow(phrase, row.element);
    else sink.partBlocks(false);
  }

  private writeCells(row: Part, phrase: Phrase): void {
    const cells = cellsOf(row).filter(
      (cell) => cell.lines > 0 || !row.frame.layout.geometry || overlaps(cell.rect, cell.clip),
    );
    for (const [index, cell] of cells.entries()) {
      if (index > 0) phrase.partCells();
      this.writePart(cell, phrase, FRESH, !cell.control && !cell.figure);
    }
  }

  private writeElement(part: Part, sink: Sink, setting: Setting): void {
    const measured = !!part.frame.layout.geometry;
    const rect = part.control?.rect ?? part.rect;
    const branch = part.control && "line" in sink ? this.takeBranch(part) : undefined;
    let node =
      part.figure &&
      this.nodes.figure(part, part.figure, isContainer(part.figure) && !part.control ? this.flowIn(part) : []);
    if (part.control)
      node = this.nodes.control(part, isContainer(part.figure) || !node ? this.contentOf(part) : [node]);
    if (!node) return;
    if (measured) node.box = toBox(rect);
    if ("line" in sink && !part.control && isContainer(part.figure)) {
      sink.add(node);
      return;
    }
    const heading = "line" in sink ? sink.heading : undefined;
    this.edge(part, sink, setting);
    if ("line" in sink) sink.heading = headingLevel(part) ?? heading;
    const [first] = runsIn(this.nodes.sight, part, 0);
    lineOf(sink).addNode(
      node,
      measured ? intersection(rect, part.clip) : undefined,
      first?.gap ?? true,
      this.keepsLines(part.parent),
    );
    this.edge(part, sink, setting);
    if (!("line" in sink)) return;
    sink.heading = heading;
    if (branch) sink.add(branch);
  }

  /** The items under an item of a tree or menu are printed after it, each on its own line. */
  private takeBranch(item: Part): SnapshotNode | undefined {
    if (item.role !== "treeitem" && item.role !== "menuitem") return undefined;
    const isBranch = (part: Part): boolean => part.lines > 0 && (/^(group|menu)$/.test(part.role) || part.tag === "ul");
    const inner = item.children.flatMap((child) => (child.part ? [child, ...child.children] : []));
    const branch = inner.find((child): child is Part => !!child.part && isBranch(child));
    if (!branch) return undefined;
    const children = this.flowIn(branch);
    branch.lines = 0;
    return {
      tag: "group",
      attributes: { role: item.role === "treeitem" ? "tree" : "menu" },
      children,
      key: keyOf(branch.element),
    };
  }

  private contentOf(control: Part): (SnapshotNode | string)[] {
    const phrase = new Phrase();
    if (isRow(control)) this.writeCells(control, phrase);
    else this.writePart(control, phrase, { prose: control.control?.evidence === "strong", inLine: false }, true);
    return phrase.close();
  }
}
