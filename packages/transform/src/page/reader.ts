import { aimAt, reaches } from "../controls/aim.ts";
import { isDisabled } from "../controls/describe.ts";
import { mayHaveStandIn, mayHaveWrapper, WRAPPER_LEVELS } from "../controls/stand-ins.ts";
import { Lookup } from "../dom/lookup.ts";
import { get, parentElement, tagOf } from "../dom/nodes.ts";
import type { Layout } from "../layout/index.ts";
import { frameDocument } from "../layout/live/state.ts";
import { type Point, toBox } from "../layout/rect.ts";
import { arrange } from "../reading/arrange.ts";
import { type SnapshotOptions, snapshotAround } from "../reading/snapshot.ts";
import { fitId, isRef } from "../scene/ids.ts";
import type { Part } from "../scene/part.ts";
import type { SceneOptions } from "../scene/scene.ts";
import type { Box, Snapshot } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { cut } from "../words.ts";
import { describeContext, findText } from "./finding.ts";
import { type FrameView, frameViewIn } from "./frame-view.ts";
import { isLarge } from "./large-pages.ts";
import { LayoutTrees } from "./layout-trees.ts";
import { LivePage } from "./live-page.ts";
import { isScrolledOut } from "./out-of-view.ts";
import { Refs } from "./refs.ts";
import { allNamed, bestNamed, mayHoldText, type NameMatch, partsWithText } from "./search.ts";
import { htmlOf } from "./shown-html.ts";
import { type ShownElement, shownElement } from "./shown-tree.ts";
import { isClippedForGood, isInView, isPresent, isShown, textOf } from "./standing.ts";
import { declaredPartialLists, openersFor } from "./unfound.ts";

export interface ElementReport extends Box {
  id: string;
  /** Its name or its shown text; never a password. */
  text: string;
  control: boolean;
  visible: boolean;
  in_view: boolean;
  disabled: boolean;
}

export type AimReport =
  { point: Point } | { problem: "hidden" | "out_of_view" } | { problem: "covered"; cover: Element };

/**
 * Reads the live page that it runs in, through open shadow roots and same-origin frames, and changes nothing that the
 * page can see. Points and boxes are relative to the viewport of its document.
 */
export class PageReader {
  readonly document: Document;
  /** The number of the next ref. A session carries it from one document to the next, so that no ref is used twice. */
  nextRef = 1;
  /** Own ids that must not be used, since a document around this one has them. */
  reservedIds: ReadonlySet<string> = new Set();
  /** Milliseconds after which the readings of one turn give up with a `timeout` error. */
  timeLimit: number | undefined;
  /** Tells what scripts listen for on an element, where the caller has a way to know. */
  listensFor: Layout["listensFor"];
  private deadline: number | undefined;
  private readonly refs = new Refs();
  private readonly trees: LayoutTrees;

  constructor(document: Document) {
    this.document = document;
    this.trees = new LayoutTrees(
      () => this.page(),
      () => this.deadlineOfTurn(),
    );
  }

  /** The browser's answers as of now, with this reader's ids. */
  layout(): Layout {
    const page = this.page();
    return { ...page.layout, id: (element) => this.idIn(page, element) };
  }

  snapshot(options: SnapshotOptions = {}): Snapshot {
    const around = options.full && options.within ? this.page().around(options.within) : undefined;
    return snapshotAround(this.document, this.layout(), { deadline: this.deadlineOfTurn(), ...options }, around);
  }

  /** Its own id or its ref, as a snapshot gives it. */
  idOf(element: Element): string {
    return this.refs.of(element) ?? this.idIn(this.page(), element);
  }

  ownIds(): string[] {
    return [...new Set(this.page().ownIds())];
  }

  /** The element with this ref if it is still in the page, else every element with this id of its own. */
  byId(id: string): Element[] {
    const page = this.page();
    if (!isRef(id)) return page.withId(id);
    const element = this.refs.element(id);
    return element && page.isAttached(element) ? [element] : [];
  }

  bySelector(css: string, inside?: Element): Element[] {
    const page = this.page();
    return page.query(css).filter((element) => !inside || (element !== inside && page.contains(inside, element)));
  }

  /** The controls that a name fits best; with `plainText`, the innermost elements that show it. */
  byLabel(text: string, options: { inside?: Element; plainText?: boolean } = {}): Element[] {
    const inView = bestNamed(this.look({}), text, options);
    return (inView.exact ? inView : bestNamed(this.trees.whole(true), text, options)).parts.map((part) => part.element);
  }

  /** All that a name fits, with how well, for a caller with rules of its own. `inView` reads only the viewport. */
  rankByLabel(text: string, options: { inside?: Element; plainText?: boolean; inView?: boolean } = {}): NameMatch[] {
    return allNamed(options.inView ? this.look({}) : this.trees.whole(true), text, options);
  }

  /** The shown controls of the whole page, in order. */
  controls(): Element[] {
    return this.trees.whole(false).parts.flatMap((part) => (part.control ? [part.element] : []));
  }

  /** The control that an element is or lies in. */
  controlOf(element: Element): Element | undefined {
    const page = this.page();
    const { partOf } = this.trees.around(element);
    for (let at: Element | undefined = element; at; at = page.parent(at)) if (partOf.get(at)?.control) return at;
    return undefined;
  }

  /** What stands in for a hidden input: a styled label, or the box in which a combobox shows its choice. */
  standInFor(element: Element): Element | undefined {
    const candidates = mayHaveStandIn(element) ? new Lookup().labelsOf(element) : [];
    const mayBeWrapped = mayHaveWrapper(element) || tagOf(element) === "textarea";
    const wrapped = mayBeWrapped && !this.trees.around(element).partOf.get(element)?.control;
    for (
      let at = parentElement(element), level = 0;
      wrapped && at && level < WRAPPER_LEVELS;
      at = parentElement(at), level++
    )
      candidates.push(at);
    return candidates.find((other) => this.trees.around(other).partOf.get(other)?.control?.field === element);
  }

  /** The field that a label or stand-in means; any other element is its own. */
  fieldOf(element: Element): Element {
    if (tagOf(element) === "label") return new Lookup().fieldOf(element) ?? element;
    const holdsField = get(element, "querySelector").call(element, "input,textarea");
    const field = holdsField && this.trees.around(element).partOf.get(element)?.control?.field;
    return field && /^(input|textarea)$/.test(tagOf(field)) ? field : element;
  }

  describe(element: Element): ElementReport {
    const tree = this.trees.around(element);
    const part = tree.partOf.get(element);
    const visible = !!part && isShown(tree, part);
    return {
      id: this.idOf(element),
      text: part && visible ? cut(textOf(tree, part)) : "",
      control: !!part?.control,
      visible,
      in_view: !!part && visible && isInView(tree, part),
      disabled: isDisabled(this.fieldOf(element)),
      ...toBox(part?.control?.rect ?? this.page().rectOf(element)),
    };
  }

  /** The heading above an element, and its row or sentence. */
  contextOf(element: Element): string {
    return describeContext(this.page(), this.trees, element);
  }

  /** The deepest element at a point. A frame of another origin answers with its own element. */
  elementAt(x: number, y: number): Element | undefined {
    return this.page().elementAt({ x, y });
  }

  /** Whether a click there would reach the element, and not a control nested in it while it has room of its own. */
  hits(element: Element, x: number, y: number): boolean {
    const page = this.page();
    const hit = page.elementAt({ x, y });
    if (!hit || hit === element) return !!hit;
    if (frameDocument(element)) return page.contains(element, hit);
    const tree = this.trees.around(element);
    const part = tree.partOf.get(element);
    if (!part) return false;
    if (reaches(tree, hit, part)) return true;
    const aim = page.contains(element, hit) && aimAt(tree, part);
    return !!aim && "point" in aim && !!aim.filled;
  }

  /** A point at which a click reaches the element, or why there is none. */
  aim(element: Element): AimReport {
    const tree = this.trees.around(element, true);
    const part = tree.partOf.get(element);
    if (!part || !isPresent(part)) return { problem: "hidden" };
    const aim = aimAt(tree, part);
    if (!aim) return { problem: isClippedForGood(part) ? "hidden" : "out_of_view" };
    if ("point" in aim) return { point: aim.point };
    return aim.cover ? { problem: "covered", cover: aim.cover } : { problem: "out_of_view" };
  }

  /** The innermost elements that show a text, anywhere on the page, in order. */
  find(text: string, limit: number): Element[] {
    return findText(this.page(), this.trees, text, limit);
  }

  /** The controls that open the closed sections in whose markup a text lies. */
  openersFor(text: string): Element[] {
    return openersFor(this.page(), text);
  }

  /** The grids and lists of which the page holds only a part. */
  partialLists(): Element[] {
    const page = this.page();
    const tree = isLarge(this.document) ? this.look({}) : (this.trees.kept ?? this.trees.whole(false));
    arrange(tree);
    const virtual = tree.parts
      .filter((part) => part.notes?.rows || part.code?.attributes.lines)
      .map((part) => part.element);
    return [...new Set([...declaredPartialLists(page), ...virtual])];
  }

  /** The elements that may hold a closed shadow root. Only a caller outside the page can tell. */
  possibleHosts(): Element[] {
    return this.page().possibleHosts.filter((element) => !get(element, "shadowRoot"));
  }

  /** Whether a text shows anywhere on the page. */
  showsText(text: string): boolean {
    if (partsWithText(this.look({}), text, 1).length > 0) return true;
    return mayHoldText(this.page(), text) && this.find(text, 1).length > 0;
  }

  /** Plain semantic HTML of all that the page shows, or of these elements, with absolute links. */
  shownHtml(within?: Element[]): string {
    const [only] = within?.length === 1 ? within : [];
    const tree = this.look({ full: true, around: only && this.page().around(only) });
    const parts = within ? within.flatMap((element) => tree.partOf.get(element) ?? []) : tree.root ? [tree.root] : [];
    const outermost: Part[] = [];
    for (const part of parts.sort((a, b) => a.order - b.order))
      if (!outermost.at(-1)?.holds(part)) outermost.push(part);
    return htmlOf(tree, outermost);
  }

  /** All that the page shows, or that one element does. Undefined if that is not displayed. */
  shownTree(within?: Element): ShownElement | undefined {
    const tree = within ? this.trees.around(within, true) : this.look({ full: true });
    const part = within ? tree.partOf.get(within) : tree.root;
    return part && shownElement(tree, part);
  }

  /** Of these keys of an earlier snapshot's nodes, those that now lie beyond the edge of the view. For `diff`. */
  outOfView(keys: number[]): number[] {
    const page = this.page();
    return keys.filter((key) => isScrolledOut(page, key));
  }

  /** The frames of other origins, in view or not. */
  foreignFrames(): HTMLIFrameElement[] {
    return this.page().frames.filter((frame) => !frameDocument(frame)) as HTMLIFrameElement[];
  }

  /** Where a frame's viewport lies in ours. */
  frameView(frame: Element): FrameView {
    return frameViewIn(this.trees.around(frame), frame, this.page().placementOf(frame));
  }

  private page(): LivePage {
    return new LivePage(this.document, this.listensFor);
  }

  private deadlineOfTurn(): number | undefined {
    if (this.timeLimit === undefined || this.deadline !== undefined) return this.deadline;
    void Promise.resolve().then(() => {
      this.deadline = undefined;
    });
    this.deadline = Date.now() + this.timeLimit;
    return this.deadline;
  }

  private look(options: SceneOptions): LayoutTree {
    return this.trees.look(options);
  }

  private idIn(page: LivePage, element: Element): string {
    const ref = this.refs.of(element);
    if (ref) return ref;
    const own = fitId(element);
    const isUnique = own && !this.reservedIds.has(own) && page.countOfId(own) === 1;
    return isUnique ? own : this.refs.give(element, this.nextRef++);
  }
}
