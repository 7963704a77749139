// A place to drop on may be an empty box, which paints nothing and so does not count as shown.

import { held } from "@itb/driver/page";
import { rectOf } from "../../../core/page/elements.ts";
import { lineOf, reader } from "../../../core/page/reader.ts";

export function isDrawn(key: string): boolean {
  const element = held(key);
  const { width, height } = rectOf(element);
  return (
    reader.describe(element).visible || (element.checkVisibility({ visibilityProperty: true }) && width * height > 0)
  );
}

/** Whether its middle is outside no box that scrolls. */
export function isMiddleInView(key: string): boolean {
  const element = held(key);
  const { x, y, width, height } = rectOf(element);
  const hidesMiddle = (box: Element): boolean => {
    const { left, top, right, bottom } = rectOf(box);
    const [across, down] = [x + width / 2, y + height / 2];
    const isOutside = across < left || across >= right || down < top || down >= bottom;
    return isOutside && /auto|scroll/.test(getComputedStyle(box).overflow);
  };
  const boxes = lineOf(element).filter((box) => box.ownerDocument === element.ownerDocument);
  return (
    !boxes.slice(1, -2).some(hidesMiddle) && (element.ownerDocument === document || reader.describe(element).in_view)
  );
}

export function scrollToMiddle(key: string): void {
  Element.prototype.scrollIntoView.call(held(key), { block: "center", inline: "center", behavior: "instant" });
}
