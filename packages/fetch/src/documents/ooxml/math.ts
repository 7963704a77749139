import type { Element } from "domhandler";
import { childElements, textOf } from "../../markdown/dom.ts";
import { attribute, child, children } from "../common/xml.ts";

/** Brackets whatever is more than one number or one letter. */
const grouped = (text: string): string => (/^([\d.]+|[^\s\d]|\([^()]*\))$/u.test(text) ? text : `(${text})`);
const script = (mark: string, text: string): string => text && mark + grouped(text);

/** An Office equation on one line, such as `x=(-b±√(b^2-4ac))/(2a)`. */
export function mathText(element: Element | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const part = (name: string): string => mathText(child(element, name));
  const all = (name: string): string[] => children(element, name).map(mathText);
  const setting = (name: string): string | undefined => attribute(child(element, `${element.name}Pr`, name), "val");
  const scripts = (): string => script("_", part("sub")) + script("^", part("sup"));
  const base = (): string => (/^\p{L}+$/u.test(part("e")) ? part("e") : grouped(part("e")));
  switch (element.name) {
    case "t":
      return textOf(element)
        .normalize("NFKC")
        .replace(/[\u200b\u2061-\u2064]/g, "");
    case "r":
      return children(element, "rPr").some((properties) => child(properties, "vanish")) ? "" : all("t").join("");
    case "f":
      return setting("type") === "noBar"
        ? `${part("num")}; ${part("den")}`
        : `${grouped(part("num"))}/${grouped(part("den"))}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return base() + scripts();
    case "sPre":
      return `${scripts()} ${part("e")}`;
    case "rad":
      return part("deg") ? `${grouped(part("e"))}^(1/${grouped(part("deg"))})` : `√${grouped(part("e"))}`;
    case "d":
      return (setting("begChr") ?? "(") + all("e").join(setting("sepChr") ?? "|") + (setting("endChr") ?? ")");
    case "nary":
      return `${setting("chr") ?? "∫"}${scripts()} ${part("e")}`;
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
    case "limUpp":
      return `${part("e")}${script(element.name === "limLow" ? "_" : "^", part("lim"))} `;
    case "acc":
    case "bar":
      return grouped(part("e")) + (setting("chr") ?? (element.name === "acc" ? "\u0302" : "\u0305"));
    case "m":
      return all("mr").join("; ");
    case "mr":
      return all("e").join(", ");
    case "eqArr":
      return all("e").join("; ");
    case "oMathPara":
      return all("oMath").join("; ");
    case "phant":
      return /^(0|off|false)$/.test(setting("show") ?? "") ? "" : part("e");
    default:
      return sequence(childElements(element));
  }
}

/** A fraction or a script must not run into its neighbours: 1½ is not 11/2. */
function sequence(elements: readonly Element[]): string {
  const isLoose = (name: string): boolean => /^(f|sSu[bp]|sSubSup|rad)$/.test(name);
  let [text, before] = ["", ""];
  for (const element of elements) {
    const next = mathText(element);
    if (!next) continue;
    const touches = /[\p{L}\d)]$/u.test(text) && /^[\p{L}\d(]/u.test(next);
    text += (touches && (isLoose(before) || element.name === "f") ? " " : "") + next;
    before = element.name;
  }
  return text;
}
