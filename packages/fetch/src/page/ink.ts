import { colord, extend, type Plugin, type RgbaColor } from "colord";
import names from "colord/plugins/names";
import type { Element } from "domhandler";
import type { Style } from "./cascade.ts";
import { isIndentedAway, TINY } from "./hiding.ts";
import { pixels } from "./media.ts";

extend([names as unknown as Plugin]);

/** What an element hands down about how its text is painted. A colour that cannot be told is missing. */
export interface Ink {
  visible: boolean;
  fontSize: number;
  indentedAway: boolean;
  color: RgbaColor | undefined;
  background: RgbaColor | undefined;
  /** Painted by a shadow, an outline or its background, whatever its colour. */
  outlined: boolean;
}

/** With a style sheet missing, the page's own background is unknown. */
export function firstInk(allSheetsRead: boolean): Ink {
  const [color, background] = allSheetsRead ? [colorOf("black"), colorOf("white")] : [];
  return { visible: true, fontSize: 16, indentedAway: false, color, background, outlined: false };
}

function colorOf(value: string): RgbaColor | undefined {
  const color = colord(value === "none" ? "transparent" : value);
  return color.isValid() ? color.toRgb() : undefined;
}

const own = (value: string | undefined): string | undefined =>
  value && !/^(inherit|unset|currentcolor)$/.test(value) ? value : undefined;

function backgroundOf(style: Style, { attribs }: Element, behind: RgbaColor | undefined): RgbaColor | undefined {
  if (attribs.background || (style["background-image"] ?? "none") !== "none") return undefined;
  const value = own(style.background ?? attribs.bgcolor?.toLowerCase());
  const color = colorOf(value ?? "none");
  if (color?.a === 1) return color;
  // What is moved may lie over a picture or another box.
  return color?.a === 0 && (style.position ?? "static") === "static" ? behind : undefined;
}

function fontSizeOf(value: string | undefined, inherited: number): number {
  if (!value) return inherited;
  const [, amount, unit] = /^([\d.]+)(em|%)$/.exec(value) ?? [];
  if (amount) return (inherited * Number(amount)) / (unit === "%" ? 100 : 1);
  // Pages that scale by script give the root a size of their own, so a small `rem` proves nothing.
  return pixels(value) === 0 || value.endsWith("px") ? pixels(value) : Number.NaN;
}

export function inkOf(style: Style, element: Element, parent: Ink, hasBackdrop: () => boolean): Ink {
  const { name, attribs } = element;
  const attribute = name === "font" ? attribs.color : name === "body" ? attribs.text : undefined;
  const color = own(style["-webkit-text-fill-color"]) ?? own(style.color ?? attribute?.toLowerCase());
  const outlines = [style["text-shadow"], style["-webkit-text-stroke"]].some((value) => value && value !== "none");
  const indent = own(style["text-indent"]);
  const background = backgroundOf(style, element, parent.background);
  return {
    visible: own(style.visibility)
      ? !/hidden|collapse/.test(style.visibility ?? "") || "animation" in style
      : parent.visible,
    fontSize: fontSizeOf(own(style["font-size"]), parent.fontSize),
    indentedAway: indent ? isIndentedAway(indent) : parent.indentedAway,
    // Links and controls have a colour of their own, and SVG paints with `fill`.
    color: color
      ? colorOf(color)
      : !style.color && /^(a|button|textarea|select|input|mark|svg)$/.test(name)
        ? undefined
        : parent.color,
    background: name === "svg" || (background && hasBackdrop()) ? undefined : background,
    outlined: parent.outlined || outlines || (style["background-clip"] ?? style["-webkit-background-clip"]) === "text",
  };
}

function isCamouflaged({ color, background }: Ink): boolean {
  if (!color) return false;
  if (color.a < 0.05) return true;
  return (
    background !== undefined && (["r", "g", "b"] as const).every((part) => Math.abs(color[part] - background[part]) < 8)
  );
}

export function showsText(ink: Ink): boolean {
  return ink.visible && !ink.indentedAway && !(ink.fontSize <= TINY) && (ink.outlined || !isCamouflaged(ink));
}
