// States that a page gives only by a class or a look. A wrong state is worse than none, so each needs two signs.
import { classesOf, queryAll } from "../dom/nodes.ts";
import { heightOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS } from "../scene/tags.ts";
import type { Attributes } from "../tree.ts";

const STATE_CLASS = /^(?:.*[-_])?(active|current|selected|checked|chosen)(?:[-_](?:item|page|tab|link|filter))?$/i;
const DENIED = /(^|[-_])(not|no|non|un|in|has|focus|hover|enter|leave|appear)[-_]|:/;
const KIND_CLASS = /primary|secondary|danger|success|warning|accent|cta|submit|destructive/i;
const ARIA_STATES = ["aria-selected", "aria-checked", "aria-pressed", "aria-current", "aria-expanded"];
const TICK = /(^|[-_\s])(check|checkmark|tick)($|[-_\s])/i;
const LOOKS = [
  "color",
  "background-color",
  "font-weight",
  "border-bottom-color",
  "border-bottom-width",
  "border-left-color",
  "border-left-width",
  "box-shadow",
  "text-decoration-line",
  "background-image",
  "opacity",
];
const MOST_PEERS = 30;

function stateByClass(part: Part): string | undefined {
  if (!/active|current|selected|checked|chosen/i.test(part.attribute("class") ?? "")) return undefined;
  for (const name of classesOf(part.element)) {
    const state = !DENIED.test(name) && STATE_CLASS.exec(name)?.[1];
    if (state) return state.toLowerCase();
  }
  return undefined;
}

const boxesIn = (part: Part | undefined): Part[] =>
  part?.children.filter((child): child is Part => child.part && !child.pseudo && (child.worded || !!child.control)) ??
  [];

/** The control, then the wrappers that begin with it. */
function wrappersOf(part: Part): Part[] {
  const chain = [part];
  for (let at = part; at.parent && chain.length < 3 && !at.parent.control; at = at.parent) {
    const boxes = at.parent.children.length > 8 ? [] : boxesIn(at.parent);
    if (boxes[0] !== at || (boxes.length > 1 && at.parent.tag !== "li")) break;
    chain.push(at.parent);
  }
  return chain;
}

function peersOf(item: Part): Part[] {
  const siblings = item.parent?.children ?? [];
  const near =
    siblings.length > MOST_PEERS * 4 ? siblings.filter(({ order }) => Math.abs(order - item.order) < 200) : siblings;
  return near
    .filter(
      (other): other is Part => other.part && other !== item && other.tag === item.tag && other.worded === item.worded,
    )
    .slice(0, MOST_PEERS);
}

/** That of an item, of what it begins with, and of what CSS adds to either. */
function lookOf(item: Part): string {
  const looks: string[] = [];
  for (let at: Part | undefined = item; at && looks.length < 3; at = boxesIn(at)[0]) {
    const box: Part = at;
    const marks = box.children.filter((child) => child.part && child.visible && !child.worded).length;
    const before = box.frame.layout.style(box.element, "content", "::before");
    looks.push([...LOOKS.map((name) => box.style(name)), marks, before].join());
  }
  return looks.join(";");
}

function hasTick(item: Part, depth = 0): boolean {
  return item.children.some((child) => {
    if (!child.part) return depth < 2 && child.inked && /^\s*[✓✔]/.test(child.text);
    const isIcon = child.tag === "svg" || child.glyph || child.tag === "i";
    const name = !isIcon
      ? ""
      : `${child.attribute("class")} ${child.attribute("data-icon")} ${child.attribute("data-testid")?.replace("Icon", "")}`;
    return (
      (isIcon && child.visible && TICK.test(name) && !/circle|square|box/.test(name)) ||
      (depth < 2 && hasTick(child, depth + 1))
    );
  });
}

/** A tick that its peers keep a place for, or that stands in a menu. */
function isTicked(part: Part, item: Part): boolean {
  if (!part.worded || !hasTick(part)) return false;
  if (/^(menuitem|option)$/.test(part.role)) return true;
  const holdsHiddenTick = (peer: Part): boolean =>
    !hasTick(peer) && queryAll(peer.element, "svg,i,span").some((icon) => TICK.test(icon.getAttribute("class") ?? ""));
  return peersOf(item).some(holdsHiddenTick);
}

const markupOf = (part: Part): string => `${part.attribute("class")} ${part.attribute("style")}`;

/** One of three or more that differs from the rest, which are all alike. A hover would leave the markup as it is. */
function standsOut(part: Part, item: Part): boolean {
  const peers = peersOf(item);
  const [first] = peers;
  const inner = (peer: Part): Part => (item === part ? peer : (boxesIn(peer)[0] ?? peer));
  const whole = (box: Part): string => markupOf(box) + markupOf(inner(box));
  if (!first || peers.length < 2 || whole(first) === whole(item) || peers.some((peer) => whole(peer) !== whole(first)))
    return false;
  if (
    !inner(first).control ||
    KIND_CLASS.test(whole(item).replace(/(bg|text|border)-\w+/g, "")) ||
    /disabled/.test(whole(item) + whole(first))
  )
    return false;
  if (part.attribute("type") === "submit" || Math.abs(heightOf(item.rect) - heightOf(first.rect)) > 4) return false;
  const [own, other] = [part, inner(first)];
  const underline = (box: Part): number =>
    /, 0\)$/.test(box.style("border-bottom-color"))
      ? 0
      : Number.parseFloat(box.style("border-bottom-width")) - Number.parseFloat(box.style("border-top-width"));
  if (underline(own) >= 2 && underline(other) < 2) return true;
  const row = [item, ...peers].sort((a, b) => a.rect.left - b.rect.left);
  const touch = row.every(
    (box, index) => index === 0 || Math.abs(box.rect.left - (row[index - 1]?.rect.right ?? 0)) <= 2,
  );
  const isFilled =
    own.style("background-color") !== other.style("background-color") &&
    own.sets("background-color", "rgba(0, 0, 0, 0)");
  return isFilled && (touch || part.role === "tab") && (part.tag !== "a" || !!part.role);
}

/** `checked`, `selected` or `current`, for a control that declares no such state. */
export function stateByLook(part: Part): Attributes | undefined {
  if (FIELDS.has(part.tag) || !part.frame.layout.geometry) return undefined;
  const chain = wrappersOf(part);
  const item = chain.at(-1) as Part;
  const declares = (box: Part): boolean => ARIA_STATES.some((name) => box.attribute(name) !== null);
  const marked = chain.find(stateByClass);
  if (!marked) {
    if (declares(part)) return undefined;
    return isTicked(part, item)
      ? { checked: true }
      : part.worded && standsOut(part, item)
        ? { selected: true }
        : undefined;
  }
  const state = stateByClass(marked);
  if (chain.some(declares)) return undefined;
  // In a list of options, "active" is the one under the pointer.
  if (state === "active" && /^(option|menuitem|gridcell)$/.test(part.role) && !hasTick(part)) return undefined;
  const peers = peersOf(item).filter(
    (peer) => ![peer, ...boxesIn(peer).slice(0, 1)].some((box) => stateByClass(box) === state),
  );
  const own = lookOf(item);
  const isPlain =
    peers.length > 0
      ? peers.slice(0, 3).every((peer) => lookOf(peer) !== own)
      : state === "checked" || state === "selected";
  if (!isPlain) return undefined;
  if (state === "checked" || hasTick(part)) return { checked: true };
  return state === "active" || state === "current" ? { current: true } : { selected: true };
}

/** A link cannot be disabled, so pages give it a class, and take away its pointer or its colour. */
export function isStyledDisabled(part: Part): boolean {
  const classes = `${part.attribute("class")} ${part.parent?.attribute("class")}`;
  const marked = classes.includes("disabled") && /(^|[\s_-])(?<!not-)disabled(\s|$)/.test(classes);
  if (!marked) return !FIELDS.has(part.tag) && part.opacity < 0.8 && part.style("cursor") === "not-allowed";
  const cursor = part.style("cursor");
  const lostPointer =
    cursor === "not-allowed" || (cursor === "default" && part.tag !== "button" && part.tag !== "input");
  return lostPointer || part.style("pointer-events") === "none" || part.opacity <= 0.7;
}
