// The ways in which style alone hides the text of a box that shows.
import { lengthOf, type StyledBox, sets } from "./box.ts";
import { blend, type Color, colorsIn, difference, parseColor, WHITE } from "./color.ts";
import { inkOf, isCutFromBackground, isInkless, isOutlined, LEAST_CONTRAST, standsOut } from "./ink.ts";
import { isIndentedAway } from "./offscreen.ts";
import { leastScaleOf } from "./transforms.ts";

/** Not CSS: a root answers `unknown` to it if a sheet that was not read, or a dark theme, may colour the page. */
export const CANVAS_PROPERTY = "-itb-canvas";
const LEAST_FONT_SIZE = 3;
/** A browser paints a background of its own behind these. */
const SELF_PAINTED = /^(button|input|select|textarea|mark)$/;

/** What a box hands down to the text in it. */
interface Setting {
  scale: number;
  /** The one colour behind it, if that is certain; and the outermost box that has a share in it, if it is not the canvas. */
  ground?: Color | undefined;
  painter?: StyledBox | undefined;
}

const settings = new WeakMap<StyledBox, Setting>();
const CANVAS: Setting = { scale: 1, ground: WHITE };

/** The colour that a box paints, unless that is a picture or not one colour. */
function paintOf(box: StyledBox): Color | undefined {
  if (box.svg || box.style("box-shadow").includes("inset")) return undefined;
  if (sets(box, "background-image")) {
    const image = box.style("background-image");
    const [first, ...rest] = image.includes("url(") ? [] : colorsIn(image);
    const isEven =
      first?.alpha === 1 && rest.every((stop) => stop?.alpha === 1 && difference(stop, first) < LEAST_CONTRAST);
    return isEven ? first : undefined;
  }
  const value = box.style("background-color");
  const color = parseColor(value === "currentcolor" ? box.style("color") : value);
  return color?.alpha === 0 && SELF_PAINTED.test(box.tag) ? undefined : color;
}

/** What is moved or stacked may lie over a picture or another box, and a filter may recolour its text. */
function leavesItsGround(box: StyledBox): boolean {
  if (box.tag === "html")
    return box.style(CANVAS_PROPERTY) === "unknown" || /^(only )?dark/.test(box.style("color-scheme"));
  return (
    box.position !== "static" ||
    lengthOf(box.style("margin-top")) < -10 ||
    sets(box, "grid-row-start", "auto") ||
    sets(box, "filter") ||
    sets(box, "mix-blend-mode", "normal")
  );
}

function settingIn(outer: Setting, box: StyledBox): Setting {
  const scale = outer.scale * leastScaleOf(box);
  const paint = paintOf(box);
  if (paint?.alpha === 1 && !sets(box, "mix-blend-mode", "normal")) return { scale, ground: paint, painter: box };
  if (!paint || !outer.ground || leavesItsGround(box)) return { scale };
  if (paint.alpha === 0 && scale === outer.scale) return outer;
  return { scale, ground: blend(paint, 1, outer.ground), painter: outer.painter };
}

/** Not by recursion, since pages nest deeply. */
function settingOf(box: StyledBox): Setting {
  const unknown: StyledBox[] = [];
  let at = box.parent;
  for (; at && !settings.has(at); at = at.parent) unknown.push(at);
  let setting = (at && settings.get(at)) ?? CANVAS;
  for (const next of unknown.reverse()) {
    setting = settingIn(setting, next);
    settings.set(next, setting);
  }
  return settingIn(setting, box);
}

/** Whether a pseudo-element or a fixed backdrop may paint between text and what was taken for its ground. */
function mayHaveBackdrop<Box extends StyledBox>(
  box: Box,
  painter: StyledBox | undefined,
  pseudoStyle: PseudoStyle<Box>,
): boolean {
  for (let at: Box | undefined = box; at; at = at === painter ? undefined : (at.parent as Box | undefined)) {
    // Nobody hides all of a page's text; such a page has a picture or a video behind it.
    if (at.tag === "body" && at.style("color") === box.style("color") && at !== painter) return true;
    for (const pseudo of ["::before", "::after"] as const) {
      const image = pseudoStyle(at, "background-image", pseudo);
      if (parseColor(pseudoStyle(at, "background-color", pseudo))?.alpha || (image && image !== "none")) return true;
    }
  }
  return false;
}

type PseudoStyle<Box> = (box: Box, property: string, pseudo: "::before" | "::after") => string;

/** Why the text that lies directly in a box cannot be read, where nothing has laid it out. In doubt it can. */
export function whyTextHidden<Box extends StyledBox>(box: Box, pseudoStyle: PseudoStyle<Box>): string | undefined {
  if (/hidden|collapse/.test(box.style("visibility"))) return "visibility: hidden";
  const { scale, ground, painter } = settingOf(box);
  // A drawing's own units may be of any size.
  const fontSize = lengthOf(box.style("font-size")) * scale;
  if (box.svg ? fontSize === 0 : fontSize < LEAST_FONT_SIZE) return "of no size";
  if (isIndentedAway(box)) return "off the screen";
  const ink = inkOf(box);
  if (!ink) return undefined;
  if (isInkless(box, ink)) return "transparent";
  if (!ground || standsOut(ink, box.opacity / (painter?.opacity ?? 1), ground)) return undefined;
  const mayShow = isOutlined(box, ground) || isCutFromBackground(box) || mayHaveBackdrop(box, painter, pseudoStyle);
  return mayShow ? undefined : "in its background's colour";
}
