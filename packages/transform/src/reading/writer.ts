// Writes the parts that show as the nodes of a snapshot.

import { acceptsText } from "../controls/evidence.ts";
import { intersection, overlaps, toBox } from "../layout/rect.ts";
import { keepsLines } from "../scene/fonts.ts";
import { keyOf } from "../scene/ids.ts";
import type { Part } from "../scene/part.ts";
import { isInlineLevel, runsIn } from "../scene/text.ts";
import type { Attributes, SnapshotNode } from "../tree.ts";
import { asName } from "../words.ts";
import { lineOf, type Setting, type Sink, writeBreak, writeEdge, writeEmpty, writeRun } from "./edges.ts";
import { isContainer } from "./figures.ts";
import { Flow } from "./flow.ts";
import { areSeparateItems } from "./neighbours.ts";
import type { Nodes } from "./nodes.ts";
import { Phrase } from "./phrase.ts";
import { RowSpans } from "./row-spans.ts";
import { branchOf, cellsOf, groupRole, headingLevel, isProse, isRow } from "./structure.ts";

const FRESH: Setting = { prose: false, inLine: false };
/** Deeper than this, content follows its element instead of lying in it. */
const DEEPEST_NESTING = 100;

export class Writer {
  private readonly nodes: Nodes;
  private readonly spans = new RowSpans();
  private depth = 0;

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
    const inner = settingIn(part, outer);
    const heading = contentOnly ? undefined : open(part, sink, outer);
    let neighbour: Part | undefined;
    for (const child of part.children) {
      if (child.part) {
        if (neighbour && child.worded && child.flow === "inline" && !isInlineLevel(child))
          lineOf(sink).addSpace(" ", false);
        if (
          neighbour &&
          child.worded &&
          !inner.prose &&
          (child.flow !== "inline" || areSeparateItems(part, neighbour, child))
        )
          lineOf(sink).partNeighbours();
        this.writePart(child, sink, inner);
        if (child.worded) neighbour = child;
      } else if (!this.nodes.folded.has(child)) writeRun(child, sink);
    }
    if (!contentOnly) close(part, sink, outer, heading);
  }

  /** Writes a part that is not a plain box of content, and says whether it was one. */
  private writeWhole(part: Part, sink: Sink, setting: Setting): boolean {
    if (part.tag === "br") writeBreak(part, sink, setting);
    else if (part.lines === 0) writeEmpty(part, sink, setting);
    else if (this.depth >= DEEPEST_NESTING) {
      if (part.control || part.figure) this.place(part, this.nodeOf(part, false), sink, setting);
      return false;
    } else {
      this.depth++;
      const written = this.writeNested(part, sink, setting);
      this.depth--;
      return written;
    }
    return true;
  }

  private writeNested(part: Part, sink: Sink, setting: Setting): boolean {
    if (part.control || part.figure) this.writeElement(part, sink, setting);
    else if (isRow(part)) this.writeRow(part, sink);
    else if (part.notes && !part.notes.rows && sink instanceof Flow) this.writeNoted(part, sink);
    else {
      const role = groupRole(part);
      if (!role || !(sink instanceof Flow) || setting.inLine || sink.line.awaitsContent) return false;
      const label = asName(part.attribute("aria-label"));
      sink.add(this.groupOf(part, { role, ...(label && { label }), ...this.nodes.rangeOf(part) }));
    }
    return true;
  }

  private writeNoted(part: Part, flow: Flow): void {
    const phrase = new Phrase();
    this.writePart(part, phrase, FRESH, true);
    flow.addLine(phrase, part);
  }

  private groupOf(part: Part, attributes: Attributes): SnapshotNode {
    return { tag: "group", attributes, children: this.flowIn(part), key: keyOf(part.element) };
  }

  private flowIn(part: Part): SnapshotNode[] {
    const flow = new Flow();
    this.writePart(part, flow, FRESH, true);
    return flow.close();
  }

  private writeRow(row: Part, sink: Sink): void {
    if (sink instanceof Flow) sink.addLine(this.writeCells(row, new Phrase()), row, { row: true });
    else {
      sink.partBlocks(false);
      this.writeCells(row, sink).partBlocks(false);
    }
  }

  private writeCells(row: Part, phrase: Phrase): Phrase {
    const cells = cellsOf(row).filter((cell) => cell.lines > 0 || overlaps(cell.rect, cell.clip));
    for (const [index, cell] of this.spans.withGaps(row, cells).entries()) {
      if (index > 0) phrase.partCells();
      if (cell?.lines === 0 && cell.cutOff) phrase.addEllipsis();
      else if (cell) this.writePart(cell, phrase, FRESH, !cell.control && !cell.figure);
    }
    return phrase;
  }

  private writeElement(part: Part, sink: Sink, setting: Setting): void {
    this.nodes.number(part);
    // The items under an item of a tree or menu are printed after it, each on its own line.
    const branch = part.control && sink instanceof Flow ? branchOf(part) : undefined;
    const items = branch && this.groupOf(branch, { role: part.role === "treeitem" ? "tree" : "menu" });
    if (branch) branch.lines = 0;
    this.place(part, this.nodeOf(part, true), sink, setting);
    if (items && sink instanceof Flow) sink.add(items);
    if (part.code && !part.inValue && part.control) this.writeWidgets(part, sink);
  }

  /** What an editor shows beside its lines, such as its suggestions and its search box. */
  private writeWidgets(part: Part, sink: Sink): void {
    const holdsLines = (box: Part): boolean =>
      box.inValue || box.children.some((inner) => inner.part && holdsLines(inner));
    for (const child of part.children) {
      if (!child.part || child.inValue || child.lines === 0) continue;
      if (holdsLines(child)) this.writeWidgets(child, sink);
      else if (child.worded) this.writePart(child, sink, FRESH);
    }
  }

  private nodeOf(part: Part, withContent: boolean): SnapshotNode | undefined {
    const { control, figure } = part;
    if (!control)
      return figure && this.nodes.figure(part, figure, withContent && isContainer(figure) ? this.flowIn(part) : []);
    const picture = figure && !isContainer(figure) ? this.nodes.figure(part, figure, []) : undefined;
    const node = this.nodes.control(part, picture ? [picture] : withContent && !part.code ? this.contentOf(part) : []);
    if (this.nodes.tree.geometry) node.box = toBox(control.rect);
    return node;
  }

  private place(part: Part, node: SnapshotNode | undefined, sink: Sink, setting: Setting): void {
    if (!node) return;
    if (sink instanceof Flow && !part.control && isContainer(part.figure)) {
      sink.add(node);
      return;
    }
    const heading = open(part, sink, setting);
    const [first] = runsIn(this.nodes.tree, part, 0);
    const rect = node.box && intersection(part.control?.rect ?? part.rect, part.clip);
    lineOf(sink).addNode(node, rect, first?.gap ?? true, keepsLines(part.parent));
    close(part, sink, setting, heading);
  }

  private contentOf(control: Part): (SnapshotNode | string)[] {
    const phrase = new Phrase(acceptsText(control.element));
    if (isRow(control)) this.writeCells(control, phrase);
    else this.writePart(control, phrase, { prose: control.control?.evidence === "strong", inLine: false }, true);
    return phrase.close();
  }
}

function settingIn(part: Part, outer: Setting): Setting {
  const prose = isProse(part, outer.prose);
  const isAtomic = part.flow === "inline" && part.display !== "inline" && part.display !== "contents";
  const inLine = outer.inLine || (isAtomic && part.lines === 1);
  return prose === outer.prose && inLine === outer.inLine ? outer : { prose, inLine };
}

/** Returns the level of the heading around the part, which `close` restores. */
function open(part: Part, sink: Sink, setting: Setting): number | undefined {
  writeEdge(part, sink, setting);
  if (!(sink instanceof Flow)) return undefined;
  const { heading } = sink;
  sink.heading = headingLevel(part) ?? heading;
  return heading;
}

function close(part: Part, sink: Sink, setting: Setting, heading: number | undefined): void {
  writeEdge(part, sink, setting);
  if (!(sink instanceof Flow)) return;
  if (sink.heading !== heading && !setting.inLine) sink.endLine();
  sink.heading = heading;
}
