import { deepActiveElement, heldOrGone } from "@itb/driver/page";
import { lineOf, reader } from "../../../core/page/reader.ts";

export type Pressed = { key: string } | { point: { x: number; y: number } } | { focus: true };

const TEXT_FIELD = "textarea,input:not([type=submit],[type=button],[type=image])";

function elementsOf(pressed: Pressed): (Element | undefined)[] {
  if ("focus" in pressed) return [deepActiveElement()];
  if ("point" in pressed) return [reader.elementAt(pressed.point.x, pressed.point.y)];
  const element = heldOrGone(pressed.key);
  if (!element || reader.controlOf(element)) return [element];
  // A press on a wrapper lands on what lies in its middle.
  const { x, y, width, height } = reader.describe(element);
  return [reader.elementAt(x + width / 2, y + height / 2)];
}

/** The ids of the buttons and links that such a press would reach. */
export function controlsPressed(pressed: Pressed): string[] {
  const controls = elementsOf(pressed).flatMap((element) =>
    lineOf(element).flatMap((part) => reader.controlOf(part) ?? []),
  );
  return [...new Set(controls)]
    .filter((control) => !control.matches(TEXT_FIELD))
    .map((control) => reader.idOf(control));
}
