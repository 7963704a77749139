// The ways of hiding an element with all that is in it.
import { colorsIn } from "../color.ts";
import { hasAttribute, inputType, isElement, tagOf } from "../dom/nodes.ts";
import { heightOf, widthOf } from "../rect.ts";
import type { Part } from "../scene/part.ts";
import { UNMEASURED_RULES } from "./unmeasured.ts";

/** Below this share, even black on white leaves no mark that can be read. */
export const FAINTEST = 0.045;

export interface Rule {
  reason: string;
  applies(part: Part): boolean;
}

export const isUndisplayed = (part: Part): boolean => part.display === "none";

function share(text: string): number {
  return text === "1" || text === "" ? 1 : (text.endsWith("%") ? 0.01 : 1) * Number.parseFloat(text);
}

export function opacityOf(part: Part): number {
  let opacity = share(part.style("opacity"));
  if (part.filtered)
    for (const [, amount = "1"] of part.style("filter").matchAll(/opacity\(([^)]+)\)/g)) opacity *= share(amount);
  return Number.isNaN(opacity) ? 1 : opacity;
}

export function isTransparent(part: Part): boolean {
  if (part.opacity >= FAINTEST || isSeeThroughField(part)) return false;
  // What is in the top layer escapes its ancestors' opacity.
  return !part.frame.topLayer.some(({ element }) => element !== part.element && part.element.contains(element));
}

/** A transparent native control that lies over its own styled picture, and takes the clicks. */
function isSeeThroughField(part: Part): boolean {
  if (!part.frame.layout.geometry || (part.parent?.opacity ?? 1) < FAINTEST) return false;
  const styled =
    part.tag === "select" || (part.tag === "input" && /^(checkbox|radio|file|range)$/.test(inputType(part.element)));
  const offered = part.attribute("hidden") === null && (part.tag !== "select" || part.attribute("tabindex") !== "-1");
  return styled && offered && part.position !== "static" && widthOf(part.rect) >= 8 && heightOf(part.rect) >= 8;
}

function isMaskedOut(part: Part): boolean {
  if (!part.shaped) return false;
  const mask = part.style("mask-image");
  if (part.sets("mask-image") && /^0(px|%)?( |$)[^,]*$|^[^,]* 0(px|%)?$/.test(part.style("mask-size"))) return true;
  if (!mask.includes("gradient(") || mask.includes("url(")) return false;
  const colors = colorsIn(mask);
  return colors.length > 0 && colors.every((color) => color?.alpha === 0);
}

/** The back of a card that flips. */
function isTurnedAway(part: Part): boolean {
  if (part.display === "inline" || part.style("backface-visibility") !== "hidden") return false;
  let facing = 1;
  for (
    let at: Part | undefined = part;
    at;
    at = at.parent?.style("transform-style") === "preserve-3d" ? at.parent : undefined
  ) {
    const depthScale = at
      .style("transform")
      .match(/^matrix3d\((.*)\)$/)?.[1]
      ?.split(",")[10];
    facing *= Number(depthScale ?? 1);
    const turn = at.style("rotate").match(/^[xy] (-?[\d.]+)deg$/)?.[1];
    facing *= Math.cos((Number(turn ?? 0) * Math.PI) / 180);
  }
  return facing < 0;
}

const RULES: Rule[] = [
  { reason: "transparent", applies: isTransparent },
  { reason: "masked out", applies: isMaskedOut },
  { reason: "turned away", applies: isTurnedAway },
];

export function whyHidden(part: Part): string | undefined {
  for (const { reason, applies } of RULES) if (applies(part)) return reason;
  // A browser tells nothing of where the words of a pseudo-element lie.
  if (part.frame.layout.geometry && !part.pseudo) return undefined;
  for (const { reason, applies } of UNMEASURED_RULES) if (applies(part)) return reason;
  return undefined;
}

const isClosedDetails = (part: Part): boolean => part.tag === "details" && !hasAttribute(part.element, "open");

function skipsContent(part: Part): boolean {
  if (part.display === "inline" || part.style("content-visibility") !== "hidden") return false;
  return !/^(contents|table-row)/.test(part.display);
}

/** Set where a box shows but its content does not. */
export function hidesContent(part: Part): { reason: string; except: Element[] } | undefined {
  if (skipsContent(part)) return { reason: "its content, under content-visibility: hidden", except: [] };
  if (!isClosedDetails(part)) return undefined;
  const summary = [...part.element.childNodes].filter(isElement).find((child) => tagOf(child) === "summary");
  return { reason: "its content, as it is closed", except: summary ? [summary] : [] };
}
