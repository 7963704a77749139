import type { Subject } from "./subjects.ts";

const SVG_PROPERTIES = ["display", "visibility", "opacity", "font-size", "cursor", "fill", "fill-opacity", "stroke"];
const SIZED = /^(img|iframe|video|canvas|embed|object|svg)$/;

/** The declarations that presentational attributes stand for. */
export function hintsOf({ element, tag, keys }: Subject): string {
  if (keys.length === 1) return "";
  let hints = "";
  const add = (attribute: string, property = attribute): void => {
    const value = keys.includes(`[${attribute}`) && element.getAttribute(attribute)?.replace(/[;!]/g, "");
    if (!value) return;
    if (property.endsWith("color")) hints += `${property}:${value.replace(/^(?=[\da-f]{6}$)/i, "#")};`;
    else hints += `${property}:${value}${/^[\d.]+$/.test(value) && !property.endsWith("opacity") ? "px" : ""};`;
  };
  if (element.namespaceURI === "http://www.w3.org/2000/svg") for (const property of SVG_PROPERTIES) add(property);
  if (SIZED.test(tag)) for (const property of ["width", "height"]) add(property);
  if (tag === "font") add("color");
  if (tag === "body") add("text", "color");
  add("bgcolor", "background-color");
  if (keys.includes("[background")) hints += "background-image:url(background);";
  return hints;
}
