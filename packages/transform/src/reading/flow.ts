import type { Rect } from "../layout/index.ts";
import { toBox, union } from "../layout/rect.ts";
import { keyOf } from "../scene/ids.ts";
import type { Part, Run } from "../scene/part.ts";
import type { Attributes, SnapshotNode } from "../tree.ts";
import { Phrase } from "./phrase.ts";

/** The content of the viewport or of a container: lines, of which neighbouring plain ones merge into one `text`. */
export class Flow {
  private readonly nodes: SnapshotNode[] = [];
  line = new Phrase();
  heading: number | undefined;
  private text: { node: SnapshotNode; rect: Rect | undefined } | undefined;

  endLine(): void {
    if (!this.line.awaitsContent) this.flush();
  }

  /** Lets nothing merge across this point. */
  seal(): void {
    this.flush();
    this.endText();
  }

  add(node: SnapshotNode): void {
    this.seal();
    this.nodes.push(node);
  }

  /** A table's row or a calendar's event is a `text` of its own, even if it holds only controls. */
  addLine(line: Phrase, { element, section, notes }: Part, attributes?: Attributes): void {
    this.seal();
    this.addBlock(line, element, section, attributes, notes);
    this.endText();
  }

  close(): SnapshotNode[] {
    this.seal();
    return this.nodes;
  }

  private flush(): void {
    const { line } = this;
    this.line = new Phrase();
    if (line.isEmpty) return;
    const elements = line.elements;
    if (elements.length > 0) this.endText();
    if (line.first) this.addBlock(line, sourceOf(line.first), line.first.parent.section);
    else if (this.heading || elements.length > 1)
      this.nodes.push({ tag: "block", attributes: this.attributesOf(line), children: elements });
    else this.nodes.push(...elements);
    if (elements.length > 0) this.endText();
  }

  private addBlock(line: Phrase, source: Node, section?: number, own?: Attributes, notes?: Attributes): void {
    if (!this.text) {
      this.text = {
        node: { tag: "text", attributes: { ...notes }, children: [], key: keyOf(source), section },
        rect: undefined,
      };
      this.nodes.push(this.text.node);
    }
    this.text.node.children.push({
      tag: "block",
      attributes: { ...this.attributesOf(line), ...own },
      children: line.close(),
    });
    if (line.rect) this.text.rect = union(this.text.rect, line.rect);
  }

  private attributesOf(line: Phrase): Attributes {
    return { ...(this.heading && { heading: this.heading }), ...(line.pre && { pre: true }) };
  }

  private endText(): void {
    if (this.text?.rect) this.text.node.box = toBox(this.text.rect);
    this.text = undefined;
  }
}

/** The element around a text outlasts a change of its words, but can name only the first text in it. */
function sourceOf(run: Run): Node {
  const leads = run.parent.children.slice(0, 8).find((child) => (child.part ? child.lines > 0 : child.inked)) === run;
  return leads ? run.parent.element : (run.node ?? run.parent.element);
}
