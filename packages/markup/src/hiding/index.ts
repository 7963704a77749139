// The one judge of what style alone hides. It needs no parser and no cascade, so a page's script can hold it too.
export { lengthOf, type StyledBox } from "./box.ts";
export { FAINTEST, isBoxHidden, isMaskedOut, isTurnedAway, opacityOf, skipsContent, whyOutOfSight } from "./boxes.ts";
export { clipPathBounds, clipRect } from "./clip-shapes.ts";
export { blend, type Color, colorsIn, difference, parseColor, WHITE } from "./color.ts";
export { contrast, inkOf, isCutFromBackground, isInkless, isOutlined, LEAST_CONTRAST, standsOut } from "./ink.ts";
export { isIndentedAway } from "./offscreen.ts";
export { whyTextHidden } from "./text.ts";
