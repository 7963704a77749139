// What is printed as an element of its own without being a control: media, frames, dialogs and boxes that scroll.

import { shortAddress } from "../controls/describe.ts";
import { textOfAll } from "../controls/name.ts";
import { absoluteUrl, get, queryAll, tagOf } from "../dom/nodes.ts";
import { heightOf, widthOf } from "../layout/rect.ts";
import type { Figure } from "../scene/marks.ts";
import type { Part } from "../scene/part.ts";
import { FRAMES, isDialog, MEDIA } from "../scene/tags.ts";
import type { Attributes } from "../tree.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { asName } from "../words.ts";

export const isContainer = (figure?: Figure): boolean =>
  figure === "iframe" || figure === "dialog" || figure === "scrollable" || figure === "text_layer";

export function findFigures(tree: LayoutTree): void {
  for (const part of tree.parts) {
    const figure = part.pseudo ? undefined : figureOf(tree, part);
    if (figure && ((isContainer(figure) && part.worded) || tree.judge.shows(part))) part.figure = figure;
  }
  for (const { figure, canvas } of tree.parts) if (figure === "text_layer" && canvas) canvas.figure = undefined;
}

function figureOf(tree: LayoutTree, part: Part): Figure | undefined {
  const { tag } = part;
  if (part.canvas && part.worded) return "text_layer";
  if (MEDIA.has(tag)) return tag as Figure;
  if (FRAMES.has(tag) || tag === "embed" || (tag === "object" && !part.worded && part.attribute("data")))
    return "iframe";
  if (isDialog(part)) return "dialog";
  if (part.scroll) return "scrollable";
  return (part.role === "img" || tag === "svg") && !part.worded && pictureName(tree, part) ? "img" : undefined;
}

function pictureName(tree: LayoutTree, part: Part): string {
  const referenced = textOfAll(tree, tree.lookup.referenced(part.element, "aria-labelledby"));
  if (referenced) return referenced;
  const first = part.tag === "svg" && [...get(part.element, "children")].find((child) => tagOf(child) === "title");
  return asName(part.attribute("aria-label") ?? (first ? first.textContent : ""));
}

/** Attributes that are empty are left for the caller to drop. */
export function figureAttributes(
  tree: LayoutTree,
  part: Part,
  figure: Figure,
  idOf: (element: Element) => string,
): Attributes {
  const { element } = part;
  switch (figure) {
    case "iframe": {
      const source = part.attribute("src") ?? part.attribute("data");
      return { src: source ? shortAddress(absoluteUrl(source, part.frame.page.baseUrl)) : "", id: idOf(element) };
    }
    case "scrollable":
      return { id: idOf(element), ...scrollOf(part) };
    case "text_layer":
      return { id: idOf(part.canvas?.element ?? element), text_layer: true };
    case "dialog":
    case "shape":
      return {};
    default: {
      const source =
        part.attribute("src") ?? (figure === "img" ? null : queryAll(element, "source")[0]?.getAttribute("src"));
      const own = part.tag === "img" ? part.attribute("alt") : figure === "img" ? "" : element.textContent;
      const alt = asName(own) || pictureName(tree, part) || asName(part.attribute("title"));
      return {
        src: shortAddress(source ?? ""),
        alt,
        id: figure === "canvas" ? idOf(element) : "",
        ...(isUnread(part) && { unread: true }),
      };
    }
  }
}

/** A canvas with room for words, which only its pixels have. */
const isUnread = ({ tag, rect, frame }: Part): boolean =>
  tag === "canvas" && !!frame.layout.geometry && widthOf(rect) >= 150 && heightOf(rect) >= 75;

function scrollOf({ scroll }: Part): Attributes {
  if (!scroll) return {};
  return {
    scroll_x: Math.round(scroll.scrollLeft) + 0,
    scroll_y: Math.round(scroll.scrollTop) + 0,
    content_width: scroll.scrollWidth,
    content_height: scroll.scrollHeight,
  };
}
