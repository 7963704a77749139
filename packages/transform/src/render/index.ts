import { TransformError } from "../error.ts";
import type { Snapshot } from "../tree.ts";
import { renderCapped } from "./cap.ts";
import { renderJson } from "./json.ts";
import { renderOutline } from "./outline/index.ts";
import { renderXml } from "./xml.ts";

export type Format = "xml" | "outline" | "json";

export interface RenderOptions {
  /** Default: `xml`. */
  format?: Format;
  /** The result is never longer. What does not fit is left off, and the root is marked `truncated`. */
  maxChars?: number;
}

const RENDERERS = { xml: renderXml, outline: renderOutline, json: renderJson };

/** Prints a snapshot or a diff, with no final newline. */
export function render(snapshot: Snapshot, { format = "xml", maxChars }: RenderOptions = {}): string {
  if (!Object.hasOwn(RENDERERS, format)) {
    throw new TransformError("usage", `There is no format "${format}".`, "Use xml, outline or json.");
  }
  if (maxChars !== undefined && !(maxChars > 0)) {
    throw new TransformError("usage", `A cap of ${maxChars} characters leaves no room.`, "Give a number above 0.");
  }
  const whole = RENDERERS[format](snapshot);
  return maxChars === undefined || whole.length <= maxChars
    ? whole
    : renderCapped(snapshot, Math.floor(maxChars), RENDERERS[format]);
}
