import type { Element } from "domhandler";
import { childElements, textOf } from "./dom.ts";

/** In brackets, unless it is one number or one name. */
const operand = (text = ""): string => (/^([\d.,]*|\p{L}*|.|\([^()]*\))$/u.test(text) ? text : `(${text})`);
const SPACED_OPERATOR = /^[=<>≤≥≠≈→]$/;

/** MathML on one line, so that a fraction or a power does not read as a run of digits. */
export function mathText(element: Element): string {
  const { name, attribs } = element;
  if (/^(annotation(-xml)?|mphantom|none)$/.test(name)) return "";
  if (name === "mspace") return " ";
  const parts = childElements(element).map(mathText);
  if (!parts.length) {
    const text = textOf(element).replace(/[\u2061-\u2064]/g, " ");
    return SPACED_OPERATOR.test(text.trim()) ? ` ${text.trim()} ` : text;
  }
  const [first, second, third] = parts.slice(0, 3).map((part) => operand(part.trim()));
  switch (name) {
    case "mfrac":
      return ` ${first}/${second} `;
    case "msup":
    case "mover":
      return `${first}^${second} `;
    case "msub":
    case "munder":
      return `${first}_${second} `;
    case "msubsup":
    case "munderover":
      return `${first}_${second}^${third} `;
    case "msqrt":
      return `√${operand(parts.join("").trim())} `;
    case "mroot":
      return `${first}^(1/${second}) `;
    case "mfenced":
      return `${attribs.open ?? "("}${parts.join(attribs.separators?.[0] ?? ", ")}${attribs.close ?? ")"}`;
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.join(", ");
    default:
      return parts.join("");
  }
}
