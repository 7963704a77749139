// An area with the pointer cursor often holds several things to click, told apart only by a script.

import { classesOf } from "../dom/nodes.ts";
import { heightOf, widthOf } from "../layout/rect.ts";
import type { Part, Run } from "../scene/part.ts";
import { guessFromIcon } from "./guess.ts";

const LARGEST_ICON = 48;

export function isIcon(part: Part): boolean {
  if (part.pseudo || (part.worded && !isSymbol(part))) return false;
  const measured = !!part.frame.layout.geometry;
  if (measured && Math.max(widthOf(part.rect), heightOf(part.rect)) > LARGEST_ICON) return false;
  if (part.worded || part.glyph || part.tag === "svg" || (measured && part.tag === "img")) return true;
  const empty = part.children.every((child) => !child.part || child.pseudo);
  return empty && (part.style("background-image").includes("url(") || part.sets("mask-image") || part.tag === "i");
}

function isSymbol({ children }: Part): boolean {
  const [only] = children;
  return (
    children.length === 1 &&
    !!only &&
    !only.part &&
    /^\s*[\p{So}\p{Extended_Pictographic}×→←‹›«»]\uFE0F?\s*$/u.test(only.text)
  );
}

/** An icon with its count or its word. */
function isCaptionedIcon(part: Part): boolean {
  const filled = part.children.filter((child) => child.part || child.inked);
  return part.worded && filled.length === 2 && filled.some((child) => child.part && isIcon(child));
}

/** What siblings of one make have in common. */
export function makeOf(part: Part): string {
  return `${part.tag}.${classesOf(part.element)[0] ?? ""}`;
}

/** The repeated items of an area, and its icons outside those. None if the area is one icon and nothing else. */
export function piecesOf(area: Part): Part[] {
  const pieces: Part[] = [];
  const apart = separateActions(area);
  if (apart) return apart;
  const pending = [area];
  let hasWords = false;
  for (let part = pending.pop(); part; part = pending.pop()) {
    const children = part.children.filter((child): child is Part => child.part && !child.pseudo && !child.control);
    hasWords ||= part.children.some((child) => !child.part && child.inked);
    const items = repeatedAmong(children, part);
    const actions = children.filter(
      (child) => (isIcon(child) && !(part === area && MENU_ARROW.test(namesOf(child)))) || isCaptionedIcon(child),
    );
    if (actions.length > 1) for (const action of actions) items.add(action);
    for (const child of children) {
      if (isIcon(child) || items.has(child)) pieces.push(child);
      if (!isIcon(child) && child.tag !== "svg" && !items.has(child)) pending.push(child);
    }
  }
  const acting = opensMenu(area) ? pieces.filter(actsInMenuButton) : withoutDecorations(area, pieces);
  return acting.length === 1 && !hasWords ? [] : acting.filter((piece) => !wrapsOneControl(piece));
}

const MENU_ARROW = /dropdown|(triangle|caret|chevron|angle|arrow).*down|^caret$|expand more/;
const OWN_TOGGLE =
  /star|heart|check|square|box|caret|chevron|angle|triangle|arrow|plus|minus|expand|collapse|toggle|close|times|trash|delete|remove|drag|grip|play/;

const opensMenu = (area: Part): boolean =>
  area.attribute("aria-haspopup") !== null && area.attribute("aria-expanded") === "false";

/** Whichever icon of a closed menu's button is clicked, the menu opens, unless the icon clears a choice. */
const actsInMenuButton = (piece: Part): boolean =>
  piece.worded ||
  !!piece.frame.layout.listensFor?.(piece.element) ||
  /close|times|delete|remove|clear/.test(namesOf(piece));

/** The icon before a button's words and the arrow after them do what the button does. */
function withoutDecorations(area: Part, pieces: Part[]): Part[] {
  if (!area.frame.layout.geometry || heightOf(area.rect) > 64 || pieces.length > 2 || !pieces.every(isIcon))
    return pieces;
  const words = firstWords(area)?.rects[0];
  const arrows = pieces.filter((icon) => /(caret|chevron|angle|arrow|triangle)|dropdown|expand/.test(namesOf(icon)));
  return pieces.filter((icon) => {
    if ((icon.tag !== "img" && icon.attribute("title")) || icon.frame.layout.listensFor?.(icon.element)) return true;
    const gap = words ? words.left - icon.rect.right : Number.NaN;
    if (gap >= -2) return gap > 16 || (OWN_TOGGLE.test(namesOf(icon)) && !isButtonLike(area));
    return arrows.length > 1 || !MENU_ARROW.test(namesOf(icon));
  });
}

const namesOf = (icon: Part): string => `${guessFromIcon(icon.element)} ${icon.attribute("class") ?? ""}`.trim();
const isButtonLike = (area: Part): boolean =>
  area.tag === "a" || /\b(btn|button)\b/.test(area.attribute("class") ?? "");

function firstWords(part: Part): Run | undefined {
  const first = part.children.find((child) => (child.part ? child.worded : child.inked));
  return first?.part ? firstWords(first) : first;
}

/** Short words side by side with room between them, as "Reply" and "Forward" are. The cells of a row have more rows around. */
function separateActions(area: Part): Part[] | undefined {
  const words = area.children.filter((child) => (child.part ? child.worded : child.inked));
  const textOf = (child: Part | Run): string => (child.part ? child.children.map(textOf).join("") : child.text);
  const isAction = (child: Part | Run, index: number): child is Part => {
    if (
      !child.part ||
      child.control ||
      child.children.length > 3 ||
      !/^\s*\p{Lu}\p{L}*( \p{L}+){0,2}\s*$/u.test(textOf(child))
    )
      return false;
    const before = (words[index - 1] as Part | undefined)?.rect;
    return !before || (child.rect.left - before.right >= 8 && Math.abs(child.rect.top - before.top) < 4);
  };
  if (words.length < 2 || words.length > 6 || !area.frame.layout.geometry || area.role || !words.every(isAction))
    return undefined;
  const isOneOfMany = area.parent?.children.some(
    (other) => other.part && other !== area && makeOf(other) === makeOf(area) && other.style("cursor") === "pointer",
  );
  return isOneOfMany ? undefined : words;
}

function wrapsOneControl(part: Part): boolean {
  const filled = part.children.filter((child) => (child.part ? child.worded || child.control : child.inked));
  return filled.length === 1 && !!filled[0]?.part && (!!filled[0].control || wrapsOneControl(filled[0]));
}

function repeatedAmong(siblings: Part[], parent: Part): Set<Part> {
  const makes = new Map<string, Part[]>();
  const isProse = parent.children.some((child) => !child.part && child.inked);
  for (const part of isProse ? [] : siblings) {
    if (/^(td|th|p|br|tbody|thead)$/.test(part.tag) || /cell$|header$/.test(part.role)) continue;
    const make = makeOf(part);
    const same = makes.get(make);
    if (same) same.push(part);
    else makes.set(make, [part]);
  }
  // Two plain boxes are more often a title and its subtitle.
  const areItems = ([make, parts]: [string, Part[]]): boolean =>
    /^(li|tr)\./.test(make)
      ? parts.length >= 2
      : make.endsWith(".")
        ? parts.length >= 3 && parts.length === siblings.length
        : parts.length >= 2;
  return new Set([...makes].filter(areItems).flatMap(([, parts]) => parts));
}
