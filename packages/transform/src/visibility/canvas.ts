// What lies behind a document that paints no background of its own.
import { type Color, difference, parseColor, WHITE } from "../color.ts";
import { attribute, queryAll } from "../dom/nodes.ts";
import type { Part, PlacedDocument } from "../scene/part.ts";

const DARK: Color = { red: 18, green: 18, blue: 18, alpha: 1 };

/** Undefined in doubt: white text is the default of a dark scheme, but may be the page's own choice. */
function schemeColor(part: Part): Color | undefined {
  const { root } = part;
  const text = parseColor(root.style("color"));
  const isWhite = text && difference(text, WHITE) < 8;
  const meta =
    isWhite && queryAll(root.element, "meta").find((element) => attribute(element, "name") === "color-scheme");
  const declared = meta ? (attribute(meta, "content") ?? "") : "";
  const scheme = part.sets("color-scheme", "normal") ? part.style("color-scheme") : declared;
  if (scheme.includes("dark") && !scheme.includes("light")) return DARK;
  return isWhite && scheme !== "light" ? undefined : WHITE;
}

const canvases = new WeakMap<PlacedDocument, Color | undefined>();

/** Of the top document. */
export function canvasColor(part: Part): Color | undefined {
  const { frame } = part;
  if (!canvases.has(frame)) canvases.set(frame, frame.host ? canvasColor(frame.host) : schemeColor(part.root));
  return canvases.get(frame);
}

/** A frame is transparent, unless its colour scheme is not that of the page around it. */
export function frameCanvas(root: Part): Color | undefined {
  const [own, outer] = root.frame.host ? [schemeColor(root), schemeColor(root.frame.host)] : [];
  return outer && own !== outer ? own : undefined;
}
