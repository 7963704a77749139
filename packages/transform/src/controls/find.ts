import { isCodeEditor, isEditor } from "../dom/editors.ts";
import { roleOf } from "../dom/roles.ts";
import type { Rect } from "../layout/index.ts";
import { areaOf, heightOf, intersection, isEmpty, overlaps, union, widthOf } from "../layout/rect.ts";
import { checkDeadline } from "../scene/deadline.ts";
import type { Control } from "../scene/marks.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS, FRAMES, isDialog } from "../scene/tags.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import {
  acceptsText,
  hasClickHandler,
  isDraggable,
  isFocusableLeaf,
  isLabelledImage,
  isNativeControl,
  isScriptedAnchor,
  isWidgetRole,
} from "./evidence.ts";
import { piecesOf } from "./pointer-areas.ts";
import {
  IdleListeners,
  isGrabbed,
  isHandle,
  isListenedTo,
  isOwnAction,
  partsWorthAsking,
  withoutSpecks,
} from "./scripted.ts";
import {
  boxOfEmptySelect,
  buttonUnder,
  concealedFieldOf,
  isConcealed,
  isLookOfField,
  lookAround,
  mayHaveWrapper,
  wrapperOf,
} from "./stand-ins.ts";

const WRAPPING_ROLES = /^(tab|menuitem|option|treeitem|button|link)$/;

/** Sets `control` on each part that is one and shows, and `owner` on all that lies in one. */
export function findControls(tree: LayoutTree): void {
  new Finder(tree).run();
}

class Finder {
  private readonly tree: LayoutTree;
  private readonly standIns = new Map<Element, Part>();
  /** Parts that have the pointer cursor, and parts in a link, button or label, where that tells nothing new. */
  private readonly pointing = new Set<Part>();
  private readonly spokenFor = new Set<Part>();

  /** Parts that a listener, a cursor or their place in an item speaks for. */
  private readonly scripted = new Set<Part>();
  private readonly free: Set<Part>;
  private readonly idle = new IdleListeners();
  private readonly clippedInputs: Part[] = [];
  /** The strong control that was met last. */
  private item: Part | undefined;
  /** That of the part being judged. */
  private cursor = "";
  private closedCombobox: Part | undefined;
  private codeEditor: Part | undefined;

  constructor(tree: LayoutTree) {
    this.tree = tree;
    this.free = partsWorthAsking(tree);
  }

  run(): void {
    const { parts, partOf } = this.tree;
    const weak: Part[] = [];
    const areas = new Set<Part>();
    for (const part of parts) {
      checkDeadline(this.tree);
      if (part.pseudo || this.takeStrong(part)) continue;
      if (this.opensPointerArea(part)) areas.add(part);
      else if (this.isScripted(part)) this.scripted.add(part);
      if (areas.has(part) || this.scripted.has(part) || hasClickHandler(part) || isDraggable(part.element))
        weak.push(part);
      else if (
        !this.spokenFor.has(part) &&
        (isLabelledImage(part) || isScriptedAnchor(part) || part.attribute("tabindex") !== null)
      ) {
        weak.push(part);
      }
    }
    const wrappers: Part[] = [];
    for (const part of parts) {
      if (part.tag !== "input" || !part.control || this.standIns.has(part.element)) continue;
      const box = buttonUnder(part) ?? boxOfEmptySelect(this.tree, part);
      if (!box || !this.take(box, "strong", part.element)) continue;
      this.standIns.set(part.element, box);
      wrappers.push(box);
    }
    for (const field of this.standIns.keys()) {
      const part = partOf.get(field);
      if (part) part.control = undefined;
    }
    for (const input of [...this.tree.unseenInputs, ...this.clippedInputs]) {
      const wrapper = this.standIns.has(input.element) ? undefined : wrapperOf(input);
      if (wrapper && this.take(wrapper, "strong", input.element)) wrappers.push(wrapper);
    }
    for (const wrapper of wrappers) dropOuterCombobox(wrapper);
    const looks = [...this.standIns.keys()].flatMap((field) => lookAround(this.tree, field) ?? []);
    const isDecoration = (part: Part): boolean =>
      isLookOfField(part) ||
      looks.some((look) => look.holds(part)) ||
      wrappers.some((wrapper) => wrapper.holds(part) && !isOwnAction(part, wrapper));
    for (const part of parts) if (part.control && WRAPPING_ROLES.test(part.role)) foldIntoLink(part);
    for (const part of withoutSpecks(weak).reverse())
      if (!isDecoration(part)) this.takeWeak(part, areas.has(part), isDecoration);
    for (const part of this.scripted) if (isBodyOfControl(part)) part.control = undefined;
    for (const part of parts) part.owner = part.parent?.control ? part.parent : part.parent?.owner;
  }

  private takeStrong(part: Part): boolean {
    if (part.parent && !part.isRoot && this.spokenFor.has(part.parent)) this.spokenFor.add(part);
    if (part.tag === "label" && this.tree.lookup.fieldOf(part.element)) {
      this.spokenFor.add(part);
      if (this.takeStandIn(part)) return true;
    }
    if (this.codeEditor?.holds(part) && (part.tag === "textarea" || part.role === "textbox")) return true;
    // A closed combobox shows its choice in what calls itself an option or a text box.
    if (this.closedCombobox?.holds(part) && /^(option|textbox)$/.test(part.role) && !FIELDS.has(part.tag)) return true;
    if (part.role === "combobox" && part.attribute("aria-expanded") !== "true") this.closedCombobox = part;
    if (part.keyTaker || isCodeEditor(part.element)) this.codeEditor = part;
    else if (!isNativeControl(part) && !isWidgetRole(part.role) && !isEditor(part.element)) return false;
    // A tree's item holds its branch, with toggles of its own.
    if (part.role !== "treeitem") this.spokenFor.add(part);
    this.item = part;
    const shows = this.take(part, "strong", part.keyTaker);
    if (!shows && mayHaveWrapper(part.element) && isConcealed(part.element, part.frame)) this.clippedInputs.push(part);
    return true;
  }

  private isScripted(part: Part): boolean {
    const { item } = this;
    if (!this.tree.geometry) return false;
    if (this.spokenFor.has(part))
      return !!item?.holds(part) && !part.holdsCode && !acceptsText(item.element) && isOwnAction(part, item);
    return isHandle(part, this.cursor) || (this.free.has(part) && isListenedTo(part) && !this.idle.has(part));
  }

  private takeStandIn(label: Part): boolean {
    const field = concealedFieldOf(label, this.tree.lookup);
    const rival = field && this.standIns.get(field);
    if (!field || (rival && fitness(rival, field) >= fitness(label, field)) || !this.take(label, "strong", field))
      return false;
    if (rival) rival.control = undefined;
    this.standIns.set(field, label);
    return true;
  }

  private opensPointerArea(part: Part): boolean {
    if (this.spokenFor.has(part)) return false;
    const inherited = !!part.parent && !part.isRoot && this.pointing.has(part.parent);
    this.cursor = part.style("cursor");
    const points = this.cursor.endsWith("pointer") || (!inherited && this.tree.layout.pointsOnHover(part.element));
    if (points) this.pointing.add(part);
    return points && !inherited;
  }

  /** Inner parts come first, so that an area knows the controls in it. */
  private takeWeak(part: Part, isArea: boolean, isDecoration: (part: Part) => boolean): void {
    const marked = this.scripted.has(part) || hasClickHandler(part) || isDraggable(part.element);
    if (!isArea && !marked && !isLabelledImage(part) && !isScriptedAnchor(part) && !isFocusableLeaf(part)) return;
    if (part.isRoot || part.tag === "body" || part.control?.evidence === "strong") return;
    if (isArea) for (const piece of piecesOf(part)) if (!isDecoration(piece)) this.take(piece, "weak");
    const content = contentOf(part);
    if (!isArea && this.scripted.has(part) && !hasClickHandler(part) && listensForOthers(part, content)) return;
    const wrapsOnly = content.controls > 0 && !content.own && !isDraggable(part.element);
    const fillsView =
      !!this.tree.geometry && areaOf(intersection(part.rect, part.frame.view)) > areaOf(this.tree.frame.view) / 2;
    const isStage = content.structured || (content.controls > 1 && fillsView);
    if (!wrapsOnly && !isStage && !isDialog(part) && !(isArea && isRowOfTreeItem(part))) this.take(part, "weak");
    if (part.control && this.scripted.has(part))
      Object.assign(part.control, {
        scripted: !hasClickHandler(part) && !isDraggable(part.element),
        grabbed: isGrabbed(part),
      });
  }

  private take(part: Part, evidence: Control["evidence"], field = part.element): boolean {
    const { judge, geometry } = this.tree;
    const shows = part.worded || judge.shows(part) || holdsShownBox(part, this.tree);
    if (shows) part.control ??= { evidence, field, rect: geometry ? extentOf(part) : part.rect };
    return shows;
  }
}

/** A listener on a box with a field in it mostly passes the focus on, and a chip is there for its button. */
function listensForOthers(part: Part, { fields, controls }: Content): boolean {
  const isChip =
    part.tag === "span" && !isGrabbed(part) && part.children.some((child) => child.part && child.tag === "button");
  return fields > 0 || controls > 6 || isChip;
}

/** The shape behind a node's words, which is dragged as the node is. */
function isBodyOfControl({ control, parent, worded, rect }: Part): boolean {
  return control?.evidence === "weak" && !worded && !!parent?.control && areaOf(rect) > areaOf(parent.rect) / 2;
}

/** The frame around a select's own box may call itself a combobox too. */
function dropOuterCombobox(select: Part): void {
  if (!select.control || roleOf(select.control.field) !== "combobox") return;
  for (let at = select.parent, level = 0; at && level < 3; at = at.parent, level++)
    if (at.role === "combobox") at.control = undefined;
}

/** Of several labels, the styled one usually stands next to its field. */
function fitness(label: Part, field: Element): number {
  const isNear = label.element.contains(field) || label.element.parentNode === field.parentNode;
  return Number(isNear) * 2 + Number(label.worded);
}

/** A tab or menu item that holds just a link is one control: the link, with the role and state of its wrapper. */
function foldIntoLink(wrapper: Part): void {
  const [link, ...others] = wrapper.children.filter((child) =>
    child.part ? child.worded || child.control : child.inked,
  );
  if (!link?.part || !link.control || others.length > 0 || (link.tag !== "a" && link.tag !== "button")) return;
  link.control.field = wrapper.element;
  wrapper.control = undefined;
}

function isRowOfTreeItem(area: Part): boolean {
  for (let at = area.parent, level = 0; at && level < 3; at = at.parent, level++) {
    if (at.control) return at.role === "treeitem" && area.worded;
  }
  return false;
}

function holdsShownBox(part: Part, tree: LayoutTree, depth = 0): boolean {
  return part.children.some((child) => {
    if (!child.part) return false;
    const painted = child.glyph || child.tag === "svg" || !!tree.judge.paints.of(child) || !!child.pseudo;
    return (
      !!child.figure || (painted && tree.judge.shows(child)) || (depth < 4 && holdsShownBox(child, tree, depth + 1))
    );
  });
}

/** An inline box does not span the pictures in it, and a box may have no size or be out of view while its content shows. */
function extentOf(part: Part, depth = 0): Rect {
  const sized = widthOf(part.rect) >= 2 && heightOf(part.rect) >= 2 && overlaps(part.rect, part.clip);
  if ((sized && part.display !== "inline") || depth > 4) return part.rect;
  let extent = sized ? part.rect : undefined;
  for (const child of part.children) {
    if (!child.part) {
      if (!sized && child.inked) extent = child.rects.reduce(union, extent ?? child.rects[0] ?? part.rect);
    } else if (child.visible && (!sized || !child.outOfFlow)) {
      const rect = extentOf(child, depth + 1);
      if (!isEmpty(rect)) extent = union(extent, rect);
    }
  }
  return extent ?? part.rect;
}

interface Content {
  controls: number;
  /** Those that take text. */
  fields: number;
  /** It has words or a picture outside the controls in it. */
  own: boolean;
  /** It holds what would be lost if it were printed as one control: a dialog, a frame, a form, a box that scrolls. */
  structured: boolean;
}

function contentOf(area: Part): Content {
  const content: Content = { controls: 0, fields: 0, own: false, structured: false };
  const pending = [...area.children];
  for (let next = pending.pop(); next && !content.structured; next = pending.pop()) {
    if (!next.part) content.own ||= next.inked;
    else if (next.control) {
      content.controls++;
      if (FIELDS.has(next.tag) && acceptsText(next.element) && ++content.fields > 1) content.structured = true;
    } else if (next.figure && (next.scroll || isDialog(next) || FRAMES.has(next.tag) || next.canvas))
      content.structured = true;
    else {
      content.own ||= next.tag === "img" && !!next.figure;
      for (const child of next.children) pending.push(child);
    }
  }
  return content;
}
