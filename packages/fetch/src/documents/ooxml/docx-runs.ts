import type { Element } from "domhandler";
import { childElements, escapeHtml, textOf } from "../../markdown/dom.ts";
import { emphasised, joinRuns, link } from "../common/html.ts";
import { attribute, child, children } from "../common/xml.ts";
import { fillOf, isSet, type Properties, propertiesIn, valOf, type WordStyles } from "./docx-styles.ts";
import { mathText } from "./math.ts";
import { chosenContent, type Relationships } from "./package.ts";

/** What a run takes from the paragraph, the cell and the part that it is in. */
export interface Setting {
  run: Properties;
  /** The colour behind the text as six hex digits, or `any` if it is not known. */
  ground: string;
  relationships: Relationships;
}

/** In half points. */
const MIN_SIZE = 4;
const CHARACTERS: Record<string, string> = { tab: " ", ptab: " ", br: "<br>", cr: "<br>", noBreakHyphen: "-" };
const REMOVED = /^(del|moveFrom|\w+Pr)$/;
/** The font Symbol, from its code 0x41 on. */
const GREEK = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
const SYMBOLS: Record<string, Record<number, string>> = {
  symbol: {
    45: "−",
    163: "≤",
    165: "∞",
    174: "→",
    176: "°",
    177: "±",
    179: "≥",
    180: "×",
    183: "•",
    184: "÷",
    185: "≠",
    187: "≈",
  },
  wingdings: { 111: "☐", 113: "☐", 120: "☒", 167: "▪", 168: "☐", 224: "→", 251: "✗", 252: "✓", 253: "☒", 254: "☑" },
  "wingdings 2": { 79: "✗", 80: "✓", 82: "☑", 83: "☒", 84: "☒", 163: "☐" },
};

function symbolOf(symbol: Element): string {
  const [font, full] = [
    attribute(symbol, "font")?.toLowerCase() ?? "",
    Number.parseInt(attribute(symbol, "char") ?? "", 16),
  ];
  if (!/symbol$|dings/.test(font) || (full > 0xff && full < 0xf000)) return String.fromCharCode(full || 0xfffd);
  const code = full & 0xff;
  const plain =
    font === "symbol" ? (GREEK[code - 0x41] ?? (code < 0x40 ? String.fromCharCode(code) : undefined)) : undefined;
  return SYMBOLS[font]?.[code] ?? plain ?? "\ufffd";
}

export function isHidden(run: Properties, behind: string): boolean {
  if (isSet(run.vanish) || Number(valOf(run.sz)) < MIN_SIZE) return true;
  const ground = (valOf(run.highlight) ?? "none") === "none" ? (fillOf(run.shd) ?? behind) : "any";
  return valOf(run.color)?.toLowerCase() === ground;
}

/** A field that spans runs: its code is not shown, and its result is. */
interface Field {
  code: string;
  isResult: boolean;
}

/** Writes the running text of paragraphs. */
export class RunWriter {
  readonly #styles: WordStyles;
  /** Writes what a run holds besides text: a drawing, or the mark of a note. */
  readonly #embedded: (element: Element, setting: Setting) => string;
  #fields: Field[] = [];

  constructor(styles: WordStyles, embedded: (element: Element, setting: Setting) => string) {
    this.#styles = styles;
    this.#embedded = embedded;
  }

  paragraph(paragraph: Element, setting: Setting): string {
    const html = joinRuns(this.#inner(paragraph, setting));
    // A field that is never ended must not swallow the document.
    this.#fields = this.#fields.filter((field) => field.isResult && !field.code.includes("HYPERLINK"));
    return html;
  }

  #inner(parent: Element, setting: Setting): string {
    return chosenContent(parent)
      .map((element) => {
        const { name } = element;
        if (name === "r") return this.#run(element, setting);
        if (REMOVED.test(name)) return "";
        if (name === "oMath" || name === "oMathPara")
          return isHidden(setting.run, setting.ground) ? "" : escapeHtml(mathText(element));
        const html = this.#inner(element, setting);
        if (name === "fldSimple") return link(urlOf(attribute(element, "instr") ?? ""), html);
        const target = name === "hyperlink" ? setting.relationships.get(attribute(element, "id"))?.target : undefined;
        const anchor = attribute(element, "anchor");
        return link(target && anchor ? `${target.replace(/#.*/, "")}#${anchor}` : target, html);
      })
      .join("");
  }

  #run(run: Element, setting: Setting): string {
    const direct = propertiesIn(child(run, "rPr"));
    const style = this.#styles.get(valOf(direct.rStyle));
    const own = { ...style.run, ...direct };
    const hidden = isHidden({ ...setting.run, ...own }, setting.ground);
    let [html, text] = ["", ""];
    const flush = (): void => {
      const alignment = valOf(own.vertAlign);
      const emphasis = {
        bold: isSet(own.b),
        italic: isSet(own.i),
        struck: isSet(own.strike ?? setting.run.strike) || isSet(own.dstrike),
        code: style.names.includes("verbatim char"),
        rise: alignment === "superscript" ? 1 : alignment === "subscript" ? -1 : 0,
      };
      html +=
        text &&
        link(
          urlOf(this.#fields.findLast(({ code }) => code.includes("HYPERLINK"))?.code ?? ""),
          emphasised(text, emphasis),
        );
      text = "";
    };
    for (const part of chosenContent(run)) {
      const { name } = part;
      if (name === "fldChar" || name === "instrText") {
        flush();
        const value = this.#field(part);
        if (!hidden) text += value;
      } else if (hidden || name === "rPr" || this.#fields.some((field) => !field.isResult)) continue;
      else if (name === "t") text += escapeHtml(textOf(part));
      else if (name === "sym") text += escapeHtml(symbolOf(part));
      else if (name === "ruby")
        text += children(part, "rubyBase")
          .map((base) => this.#inner(base, setting))
          .join("");
      else if (Object.hasOwn(CHARACTERS, name)) text += CHARACTERS[name];
      else {
        flush();
        html += this.#embedded(part, setting);
      }
    }
    flush();
    return html;
  }

  /** Follows a field's parts, and gives what a form's check box or list shows, since they have no result. */
  #field(part: Element): string {
    const [type, open] = [attribute(part, "fldCharType"), this.#fields.at(-1)];
    if (type === "begin") this.#fields.push({ code: "", isResult: false });
    else if (type === "end") this.#fields.pop();
    else if (open && type === "separate") open.isResult = true;
    else if (open) open.code += textOf(part);
    const [box, list] = [child(part, "ffData", "checkBox"), child(part, "ffData", "ddList")];
    if (box) return isSet(child(box, "checked") ?? child(box, "default")) ? "[x] " : "[ ] ";
    const entries = list ? childElements(list).filter(({ name }) => name === "listEntry") : [];
    return escapeHtml(valOf(entries[Number(valOf(child(list, "result") ?? child(list, "default")) ?? 0)]) ?? "");
  }
}

function urlOf(code: string): string | undefined {
  return /^\s*HYPERLINK\s+"([^"]+)"/.exec(code)?.[1];
}
