import { FlatTree } from "../dom/flat-tree.ts";
import { areasOf } from "../dom/image-maps.ts";
import { get, isElement, isText, tagOf } from "../dom/nodes.ts";
import { roleOf } from "../dom/roles.ts";
import type { Layout, Rect } from "../layout/index.ts";
import { EVERYWHERE, inset, intersection, isEmpty, overlaps, rectAt, union } from "../layout/rect.ts";
import { checkDeadline } from "../scene/deadline.ts";
import { leftOut } from "../scene/debug.ts";
import { markCutOff, Part, type PlacedDocument, Run, toTop } from "../scene/part.ts";
import type { Scene, SceneOptions } from "../scene/scene.ts";
import { FRAMES, NEVER_DRAWN } from "../scene/tags.ts";
import { hidesContent, isUndisplayed, whyHidden } from "../visibility/elements.ts";
import { isBlank } from "../words.ts";
import { frameInside, openFrame } from "./frames.ts";
import { generatedPart } from "./generated.ts";
import { childrenNearView, isOutOfReach } from "./in-view.ts";
import { noteInvisibleHitArea } from "./invisible-hit-areas.ts";
import { ListNumbers } from "./list-numbers.ts";
import { place } from "./place.ts";

const NO_RECTS: Rect[] = [];

/** Visits what may show, and notes where each thing lies. What covers what is judged afterwards. */
export function walk(document: Document, layout: Layout, options: SceneOptions): Scene {
  const page = layout.page(document);
  const view = rectAt(0, 0, page.width, page.height);
  const { geometry } = layout;
  const frame: PlacedDocument = { document, layout, page, view, scaleX: 1, scaleY: 1, topLayer: [], leads: new Map() };
  const flat = new FlatTree();
  const scene: Scene = {
    options,
    layout,
    geometry,
    flat,
    frame,
    parts: [],
    runs: [],
    invisibleHitAreas: [],
    unseenInputs: [],
    partOf: new Map(),
  };
  if (geometry && !options.full) scene.window = intersection(view, options.clip ?? EVERYWHERE);
  else if (geometry && options.around) scene.window = inset(options.around.rect, -1, -1);
  scene.root = new Walker(scene).visitFrame(frame);
  return scene;
}

class Walker {
  private readonly scene: Scene;
  private readonly numbers: ListNumbers;
  private order = 0;
  /** How much of the limit is used, and where all that it was used on lies. */
  private spent = 0;
  private extent: Rect | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
    this.numbers = new ListNumbers(scene.layout);
  }

  visitFrame(frame: PlacedDocument): Part | undefined {
    const root = get(frame.document, "documentElement");
    if (!root) return undefined;
    openFrame(this.scene, frame);
    return this.visit(root, frame.host, frame);
  }

  // Pages nest 2,000 deep, so the recursion is this one small method.
  private visit(element: Element, parent: Part | undefined, frame: PlacedDocument): Part | undefined {
    const part = this.enter(element, parent, frame);
    if (!part) return undefined;
    const withheld = part.leaf ? undefined : hidesContent(part);
    if (withheld) leftOut(this.scene, element, withheld.reason);
    const wasCut = this.scene.cutAt !== undefined;
    let nodes = withheld?.except ?? this.contentOf(part);
    let isNarrowed = wasCut;
    for (let index = 0, node = nodes[0]; node; node = nodes[++index]) {
      if (isText(node)) this.addText(node, part);
      else if (isElement(node)) this.visit(node, part, frame);
      if (isNarrowed || this.scene.cutAt === undefined) continue;
      [nodes, index, isNarrowed] = [withheld ? [] : this.restNearView(part, node), -1, true];
    }
    if (!withheld && !part.leaf) this.addGenerated(part, "::after");
    part.lastOrder = this.order;
    if (part.tag === "img") this.addAreas(part);
    return part;
  }

  private restNearView(parent: Part, last: Node): Node[] {
    if (!this.scene.geometry) return [];
    const follows = (node: Node): boolean => (get(last, "compareDocumentPosition").call(last, node) & 4) !== 0;
    return Array.from(childrenNearView(this.scene, parent)).filter(follows);
  }

  /** Once the limit is used up, the walk goes on as if what it has found were the view. */
  private spend(parent: Part, amount: number, rects: Rect[]): void {
    const { scene } = this;
    const { limit, around } = scene.options;
    if (limit === undefined || scene.cutAt !== undefined) return;
    if (around && !scene.partOf.get(around.path[0] as Element)?.holds(parent)) return;
    for (const rect of rects) if (overlaps(rect, parent.clip)) this.extent = union(this.extent, rect);
    this.spent += amount;
    if (this.spent <= limit) return;
    scene.cutAt = this.order;
    scene.window = this.extent ?? rectAt(0, 0, 0, 0);
    for (let frame: PlacedDocument | undefined = parent.frame; frame; frame = frame.host?.frame)
      openFrame(scene, frame);
  }

  /** The links of an image map follow their image. */
  private addAreas(image: Part): void {
    const { scene } = this;
    for (const element of areasOf(image.element)) {
      if (scene.partOf.has(element)) continue;
      const part = new Part(element, image.parent, image.frame);
      const { clip, visible, opacity, anchor, layers } = image;
      Object.assign(part, { clip, contentClip: clip, visible, opacity, anchor, layers, display: "inline-block" });
      if (scene.geometry) part.rect = toTop(image.frame, scene.geometry.rect(element));
      part.order = part.lastOrder = ++this.order;
      image.parent?.children.push(part);
      scene.parts.push(part);
      scene.partOf.set(element, part);
    }
  }

  private enter(element: Element, parent: Part | undefined, frame: PlacedDocument): Part | undefined {
    const { scene } = this;
    checkDeadline(scene);
    if (NEVER_DRAWN.has(tagOf(element))) return undefined;
    const rect = scene.geometry ? toTop(frame, scene.geometry.rect(element)) : EVERYWHERE;
    if (parent?.frame === frame && isOutOfReach(scene, element, rect, parent)) {
      leftOut(scene, element, "out of view");
      if (rect.bottom > parent.clip.top && rect.top < parent.clip.bottom && get(element, "firstChild"))
        markCutOff(parent);
      return undefined;
    }
    const part = new Part(element, parent, frame);
    part.rect = rect;
    if (!this.admit(part)) return undefined;
    if (part.attribute("role")) part.role = roleOf(element);
    scene.partOf.set(element, part);
    if (parent) this.spend(parent, 1, part.leaf ? [rect] : NO_RECTS);
    return part;
  }

  private admit(part: Part): boolean {
    const { scene } = this;
    part.display = part.style("display") || "inline";
    let reason = isUndisplayed(part) ? "display: none" : undefined;
    if (!reason) {
      place(scene, part);
      reason = whyHidden(part);
      if (reason) noteInvisibleHitArea(scene, part);
    }
    if (reason) {
      if (!part.pseudo) leftOut(scene, part.element, reason);
      return false;
    }
    part.order = ++this.order;
    part.parent?.children.push(part);
    scene.parts.push(part);
    return true;
  }

  private contentOf(part: Part): ArrayLike<Node> {
    const { scene } = this;
    if (FRAMES.has(part.tag)) {
      const frame = frameInside(scene, part);
      if (frame) this.visitFrame(frame);
    }
    if (part.leaf) return [];
    const number = part.display.includes("list-item") && this.numbers.of(part);
    if (number) this.addRun(part, `${number} `, this.edgeOf(part, "top")).marker = true;
    this.addGenerated(part, "::before");
    return childrenNearView(scene, part);
  }

  private addGenerated(parent: Part, pseudo: "::before" | "::after"): void {
    const generated = generatedPart(parent, pseudo);
    if (!generated) return;
    const { part, words, placed } = generated;
    const rects = placed ? [part.rect] : this.edgeOf(parent, pseudo === "::before" ? "top" : "bottom");
    if (!placed) part.rect = rects[0] ?? EVERYWHERE;
    if (!this.admit(part)) return;
    if (words) this.addRun(part, words, this.scene.geometry ? rects : []);
    part.lastOrder = this.order;
  }

  /** The first or last line of a box: the nearest that a browser tells of where generated words lie. */
  private edgeOf(part: Part, side: "top" | "bottom"): Rect[] {
    if (!this.scene.geometry) return [];
    const { rect } = part;
    const line = Math.min(rect.bottom - rect.top, (Number.parseFloat(part.style("font-size")) || 16) * 1.5);
    return [side === "top" ? { ...rect, bottom: rect.top + line } : { ...rect, top: rect.bottom - line }];
  }

  private addText(node: Text, parent: Part): void {
    const { geometry, window } = this.scene;
    const text = node.data;
    if (!text) return;
    if (isBlank(text)) {
      parent.children.push(new Run(parent, ++this.order, text, NO_RECTS, node));
      return;
    }
    let rects = geometry && parent.visible && !isEmpty(parent.contentClip) ? geometry.textRects(node) : NO_RECTS;
    if (parent.frame.host) rects = rects.map((rect) => toTop(parent.frame, rect));
    const isBeside = (rect: Rect): boolean => !window || (rect.bottom > window.top && rect.top < window.bottom);
    if (!this.scene.options.full && !rects.some(isBeside)) rects = NO_RECTS;
    this.addRun(parent, text, rects, node);
    this.spend(parent, text.length, rects);
  }

  private addRun(parent: Part, text: string, rects: Rect[], node?: Text): Run {
    const run = new Run(parent, ++this.order, text, rects, node);
    run.inked = !isBlank(text);
    parent.children.push(run);
    if (run.inked) this.scene.runs.push(run);
    return run;
  }
}
