import { aimAt } from "../controls/aim.ts";
import { ClearShots } from "../controls/clear-shot.ts";
import { type Description, describeControl } from "../controls/describe.ts";
import { inputType, nameOf } from "../dom/nodes.ts";
import { toBox } from "../layout/rect.ts";
import { checkDeadline } from "../scene/deadline.ts";
import { isRef, keyOf } from "../scene/ids.ts";
import type { Figure } from "../scene/marks.ts";
import type { Part, Run } from "../scene/part.ts";
import { plainText, runsIn } from "../scene/text.ts";
import type { Attributes, SnapshotNode } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName, foldSpace, NAME_LIMIT } from "../words.ts";
import { figureAttributes } from "./figures.ts";
import { type Shape, shapeAttributes } from "./shapes.ts";

const standsIn = ({ control, element }: Part): boolean => control?.field !== element;

/** Makes the nodes of controls and figures. */
export class Nodes {
  readonly tree: LayoutTree;
  /** The words of checkboxes' labels, which are printed as their `label` alone. */
  readonly folded = new Set<Run>();
  private readonly idOf: (element: Element) => string;
  private readonly shapes: Map<Part, Shape>;
  private readonly urls: boolean;
  private readonly titled = new Map<string, { attributes: Attributes; title: string }>();
  private clearShots: ClearShots | undefined;

  constructor(tree: LayoutTree, idOf: (element: Element) => string, shapes: Map<Part, Shape>, urls: boolean) {
    this.tree = tree;
    this.idOf = idOf;
    this.shapes = shapes;
    this.urls = urls;
  }

  foldLabels(root: Part): void {
    const { tree } = this;
    for (const part of tree.parts) {
      if (
        part.tag !== "input" ||
        !part.control ||
        !root.holds(part) ||
        !/^(checkbox|radio)$/.test(inputType(part.element))
      )
        continue;
      const [element, ...others] = tree.lookup.labelsOf(part.element);
      const label = element && others.length === 0 ? tree.partOf.get(element) : undefined;
      if (
        !label ||
        label.control ||
        plainText(tree, label, NAME_LIMIT) !== describeControl(tree, part).attributes.label
      )
        continue;
      const runs = runsIn(tree, label);
      if (runs.every((run) => !run.parent.control && run.parent.owner === label.owner))
        for (const run of runs) this.folded.add(run);
    }
  }

  /** Gives out a ref before those of the content, so that refs run in reading order. */
  number(part: Part): void {
    if (part.control || part.figure === "iframe" || part.figure === "scrollable") this.idOf(part.element);
  }

  control(part: Part, content: (SnapshotNode | string)[]): SnapshotNode {
    checkDeadline(this.tree);
    const description = describeControl(this.tree, part, this.urls);
    const { kind, value } = description;
    const id = this.idOf(part.element);
    const shape = this.shapes.get(part);
    const attributes: Attributes = {
      [kind]: true,
      id,
      ...description.attributes,
      ...(shape && shapeAttributes(part, shape)),
      ...part.notes,
      ...this.aimOf(part, id, description),
    };
    this.tree.options.debug?.(
      foldSpace(
        `control ${id}: ${nameOf(part.element)}, ${kind}, on ${part.control?.evidence} evidence${part.control?.scripted ? " of a script" : ""}`,
      ),
    );
    const children = value === undefined ? content : value ? [value] : [];
    if (!part.worded) this.tellApart(part, attributes);
    return { tag: "interactive", attributes, children, key: keyOf(part.element), section: part.section };
  }

  /** Of a grid that holds only some of its rows. */
  rangeOf(grid: Part): Attributes | undefined {
    return grid.notes?.rows ? { id: this.idOf(grid.element), ...grid.notes } : undefined;
  }

  /** Undefined for a picture that has nothing to add to the control around it. */
  figure(part: Part, figure: Figure, children: SnapshotNode[]): SnapshotNode | undefined {
    if (
      figure === "img" &&
      part.tag !== "img" &&
      (part.control || (part.owner && (!part.owner.worded || standsIn(part.owner))))
    )
      return undefined;
    const shape = this.shapes.get(part);
    const given = shape
      ? { id: this.idOf(part.element), ...shapeAttributes(part, shape) }
      : { ...figureAttributes(this.tree, part, figure, this.idOf), ...part.notes };
    // A canvas that is a control has given its id to that.
    const kept = Object.entries(given).filter(([name, value]) => value !== "" && !(name === "id" && part.control));
    const node: SnapshotNode = {
      tag: figure === "text_layer" ? "canvas" : figure,
      attributes: Object.fromEntries(kept),
      children,
      key: keyOf(part.element),
      section: part.section,
    };
    if (this.tree.geometry) node.box = toBox((part.canvas ?? part).rect);
    if (figure !== "dialog" || !part.scroll) return node;
    const scrollable = this.figure(part, "scrollable", children);
    return scrollable ? { ...node, children: [{ ...scrollable, key: undefined }] } : node;
  }

  /** Controls of one name get their titles, where those differ from it. */
  private tellApart(part: Part, attributes: Attributes): void {
    const name = String(attributes.label ?? attributes["aria-label"] ?? "");
    const title = asName(part.attribute("title"));
    if (!name || !title || name.includes(title)) return;
    const first = this.titled.get(name) ?? { attributes, title };
    this.titled.set(name, first);
    if (first.title === title) return;
    first.attributes.title = first.title;
    attributes.title = title;
  }

  private aimOf(part: Part, id: string, { attributes }: Description): Attributes {
    if (!this.tree.geometry) return {};
    this.clearShots ??= new ClearShots(this.tree);
    const aim = aimAt(this.tree, part, this.clearShots);
    if (!aim) return {};
    if ("cover" in aim) return attributes.disabled ? {} : { covered: true };
    return isRef(id) || !aim.central ? { suggested_click: `${aim.point.x},${aim.point.y}` } : {};
  }
}
