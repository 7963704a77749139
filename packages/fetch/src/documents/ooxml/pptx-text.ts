import type { Element } from "domhandler";
import { escapeHtml, textOf } from "../../markdown/dom.ts";
import { emphasised, joinRuns, link, tag } from "../common/html.ts";
import { ListWriter, numeral } from "../common/lists.ts";
import { attribute, child, children, isOn } from "../common/xml.ts";
import { mathText } from "./math.ts";
import { chosenContent, type Relationships } from "./package.ts";

/** In hundredths of a point. */
const MIN_SIZE = 200;
const FIRST_NUMERALS: Record<string, string> = {
  alphaLc: "a",
  alphaUc: "A",
  romanLc: "i",
  romanUc: "I",
  circleNum: "①",
};

export interface TextSetting {
  relationships: Relationships;
  /** The list styles that the text inherits, the nearest first: its layout's, and its master's. */
  inherited: (Element | undefined)[];
  /** Whether paragraphs have a bullet when no style speaks of one, as in a slide's body. */
  isBulleted: boolean;
}

/** The first of these children that any of the properties has. */
function nearest(properties: readonly (Element | undefined)[], ...names: string[]): Element | undefined {
  return properties.flatMap((each) => names.flatMap((name) => children(each, name)))[0];
}

function isUnseen(properties: readonly (Element | undefined)[]): boolean {
  const fill = nearest(properties, "noFill", "solidFill", "gradFill");
  const alpha = Number(child(chosenContent(fill)[0], "alpha")?.attribs.val);
  const isOutlined = child(nearest(properties, "ln"), "solidFill") !== undefined;
  const size = Number(properties.find((each) => each?.attribs.sz)?.attribs.sz);
  return size < MIN_SIZE || ((fill?.name === "noFill" || alpha < 5000) && !isOutlined);
}

function runHtml(run: Element, defaults: (Element | undefined)[], relationships: Relationships): string {
  if (run.name === "br") return "<br>";
  if (run.name === "m") return escapeHtml(chosenContent(run).map(mathText).join(""));
  const properties = child(run, "rPr");
  if (isUnseen([properties, ...defaults])) return "";
  const { b, i, baseline, strike = "noStrike" } = properties?.attribs ?? {};
  const emphasis = {
    bold: isOn(b),
    italic: isOn(i),
    struck: strike !== "noStrike",
    rise: Number.parseFloat(baseline ?? "0"),
  };
  const target = relationships.get(attribute(child(properties, "hlinkClick"), "id"));
  return link(
    target?.type === "hyperlink" ? target.target : undefined,
    emphasised(escapeHtml(children(run, "t").map(textOf).join("")), emphasis),
  );
}

/** `scheme` is such as `arabicPeriod` or `alphaLcParenBoth`. */
function labelOf(number: number, scheme: string): string {
  const text = numeral(number, FIRST_NUMERALS[/^(\w+?[LU]c|circleNum)/.exec(scheme)?.[1] ?? ""] ?? "1");
  return scheme.endsWith("ParenBoth")
    ? `(${text})`
    : text + (scheme.endsWith("ParenR") ? ")" : scheme.endsWith("Plain") ? "" : ".");
}

/** The paragraphs and lists of a shape or a cell. */
export function textHtml(body: Element | undefined, { relationships, inherited, isBulleted }: TextSetting): string {
  const writer = new ListWriter();
  const counts: ({ key: string; number: number } | undefined)[] = [];
  for (const paragraph of children(body, "p")) {
    const own = child(paragraph, "pPr");
    const level = Math.max(0, Math.min(Number(own?.attribs.lvl) || 0, 8));
    const styles = [child(body, "lstStyle"), ...inherited].map((style) => child(style, `lvl${level + 1}pPr`));
    const defaults = styles.map((style) => child(style, "defRPr"));
    const html = joinRuns(
      chosenContent(paragraph)
        .map((run) => runHtml(run, defaults, relationships))
        .join(""),
    );
    if (!html) continue;
    const bullet = nearest([own, ...styles], "buNone", "buAutoNum", "buChar", "buBlip");
    const before = counts.splice(level)[0];
    if (bullet?.name === "buAutoNum") {
      const { type = "arabicPeriod", startAt = "1" } = bullet.attribs;
      const number = before?.key === type + startAt ? before.number + 1 : Number(startAt);
      counts[level] = { key: type + startAt, number };
      writer.item(level, labelOf(number, type), html);
    } else if (bullet ? bullet.name !== "buNone" : isBulleted) writer.item(level, undefined, html);
    else writer.block(tag("p", html));
  }
  return writer.end();
}
