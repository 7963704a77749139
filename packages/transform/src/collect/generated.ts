import { isIndentedAway, lengthOf } from "@itb/markup/hiding";
import { textOfContent } from "../dom/content.ts";
import { get } from "../dom/nodes.ts";
import type { Rect } from "../layout/index.ts";
import { rectAt } from "../layout/rect.ts";
import { containingBlock } from "../scene/containing-block.ts";
import { isMonospaced } from "../scene/fonts.ts";
import { Part } from "../scene/part.ts";
import { withoutInkless } from "../words.ts";

const ICON_FONT = /icon|awesome|glyph|symbols|dingbat|feather|fontello|icomoon/i;
const MEANINGFUL = /[\p{L}\p{N}\p{Sc}%]/u;

export interface Generated {
  part: Part;
  words: string;
  /** Its rectangle is known, which it is only where it is positioned. */
  placed: boolean;
}

/** A `::before` or `::after` that adds words, or that is positioned and so may cover something. */
export function generatedPart(parent: Part, pseudo: "::before" | "::after"): Generated | undefined {
  if (parent.svg) return undefined;
  const { layout } = parent.frame;
  const content = layout.style(parent.element, "content", pseudo);
  if (!content || content === "none" || content === "normal") return undefined;
  const part = new Part(parent.element, parent, parent.frame, pseudo);
  const text = textOfContent(content, parent.element);
  const worded =
    (MEANINGFUL.test(text) || isSign(text, parent, pseudo)) &&
    !ICON_FONT.test(part.style("font-family").split(",", 1)[0] ?? "");
  const words = worded && !(lengthOf(part.style("font-size")) < 3) && !isIndentedAway(part) ? withoutInkless(text) : "";
  if (!words && (/\S/.test(text) || content.includes("url("))) parent.glyph = true;
  part.position = part.style("position");
  const rect = layout.geometry && part.outOfFlow ? positionedRect(part) : undefined;
  if (rect) part.rect = rect;
  if (part.outOfFlow && (!rect || part.sets("transform")) && part.style("display") !== "none") parent.unplaced = true;
  return words || rect ? { part, words, placed: !!rect } : undefined;
}

/** A plus or minus before a line or a number. On a button or a list's item it is an icon or a bullet. */
function isSign(text: string, parent: Part, pseudo: string): boolean {
  if (!/^\s*[-+−–±]\s*$/.test(text)) return false;
  if (/^(td|ins|del)$/.test(parent.tag) || isMonospaced(parent))
    return pseudo === "::before" || !parent.element.firstChild;
  const isOfChange = /diff|add(ed|ition)|remov|delet|insert/i.test(parent.attribute("class") ?? "");
  const leadsANumber = /^\s*\p{Sc}?\d/u.test(get(parent.element, "textContent")?.slice(0, 20) ?? "");
  return (
    pseudo === "::before" && !/^(li|a|button|summary)$/.test(parent.tag) && !parent.role && (isOfChange || leadsANumber)
  );
}

function positionedRect(part: Part): Rect | undefined {
  const { view, page, scaleX, scaleY } = part.frame;
  const length = (property: string, of = part): number => {
    const value = of.style(property);
    return value.endsWith("px") ? Number.parseFloat(value) : Number.NaN;
  };
  const edges = (first: string, second: string): number =>
    part.style("box-sizing") === "border-box"
      ? 0
      : length(`padding-${first}`) +
        length(`padding-${second}`) +
        length(`border-${first}-width`) +
        length(`border-${second}-width`);
  const width = length("width") + edges("left", "right");
  const height = length("height") + edges("top", "bottom");
  if (!(width >= 0 && height >= 0)) return undefined;
  const container = containingBlock(part);
  const scrolled = part.position === "fixed" ? 0 : 1;
  const [left, top] = container
    ? [
        container.rect.left + length("border-left-width", container) - (container.scroll?.scrollLeft ?? 0),
        container.rect.top + length("border-top-width", container) - (container.scroll?.scrollTop ?? 0),
      ]
    : [view.left - page.scrollX * scrolled, view.top - page.scrollY * scrolled];
  const [a = 1, , , d = 1, shiftX = 0, shiftY = 0] =
    part
      .style("transform")
      .match(/-?[\d.]+(e-?\d+)?(?=[,)])/g)
      ?.map(Number) ?? [];
  const x = left + (length("left") + length("margin-left") + shiftX) * scaleX;
  const y = top + (length("top") + length("margin-top") + shiftY) * scaleY;
  return Number.isNaN(x + y) ? undefined : rectAt(x, y, width * scaleX * Math.abs(a), height * scaleY * Math.abs(d));
}
