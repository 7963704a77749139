// The ways of hiding an element with all that is in it.
import {
  FAINTEST,
  isMaskedOut,
  isTurnedAway,
  opacityOf as ownOpacity,
  skipsContent,
  whyOutOfSight,
} from "@itb/markup/hiding";
import { hasAttribute, inputType, isElement, tagOf } from "../dom/nodes.ts";
import { encloses, heightOf, widthOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";

export { FAINTEST };

export interface Rule {
  reason: string;
  applies(part: Part): boolean;
}

export const isUndisplayed = (part: Part): boolean => part.display === "none";

export const opacityOf = (part: Part): number => ownOpacity(part, part.filtered);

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
  return (
    styled &&
    offered &&
    (part.position !== "static" || fillsItsBox(part)) &&
    widthOf(part.rect) >= 8 &&
    heightOf(part.rect) >= 8
  );
}

const fillsItsBox = ({ rect, parent }: Part): boolean => !!parent && encloses(rect, parent.rect, 4);

const RULES: Rule[] = [
  { reason: "transparent", applies: isTransparent },
  { reason: "masked out", applies: (part) => part.shaped && isMaskedOut(part) },
  { reason: "turned away", applies: isTurnedAway },
];

export function whyHidden(part: Part): string | undefined {
  for (const { reason, applies } of RULES) if (applies(part)) return reason;
  // A browser tells nothing of where the words of a pseudo-element lie.
  if (part.frame.layout.geometry && !part.pseudo) return undefined;
  return whyOutOfSight(part);
}

const isClosedDetails = (part: Part): boolean => part.tag === "details" && !hasAttribute(part.element, "open");

/** Set where a box shows but its content does not. */
export function hidesContent(part: Part): { reason: string; except: Element[] } | undefined {
  if (skipsContent(part)) return { reason: "its content, under content-visibility: hidden", except: [] };
  if (!isClosedDetails(part)) return undefined;
  const summary = [...part.element.childNodes].filter(isElement).find((child) => tagOf(child) === "summary");
  return { reason: "its content, as it is closed", except: summary ? [summary] : [] };
}
