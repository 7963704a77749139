import type { Element } from "domhandler";
import { escapeHtml, textOf } from "../../markdown/dom.ts";
import { tag, textTable } from "../common/html.ts";
import { child, children, findAll, findText, isOn } from "../common/xml.ts";
import { formatted } from "./number-formats.ts";

type Points = Map<number, string>;

/** The values that a chart keeps of its cells. Categories of several levels are joined, the outermost first. */
function pointsOf(source: Element | undefined, startsIn1904: boolean): Points {
  const points: Points = new Map();
  const code = findText(source, "formatCode");
  const isNumeric = Boolean(child(source, "numRef") ?? child(source, "numLit"));
  for (const point of findAll(source, "pt")) {
    const [index, value] = [Number(point.attribs.idx), findText(point, "v") ?? ""];
    const isNumber = isNumeric && value.trim() !== "" && Number.isFinite(Number(value));
    const text = isNumber ? formatted(Number(value), point.attribs.formatCode ?? code, startsIn1904) : value;
    points.set(index, points.has(index) ? `${text} ${points.get(index)}` : text);
  }
  return points;
}

function titleOf(owner: Element | undefined): string {
  const title = child(owner, "title");
  return [...findAll(title, "t"), ...findAll(title, "v")].map(textOf).join("");
}

/** A chart's title and its data as a table; or nothing, if it keeps no data. */
export function chartHtml(space: Element | undefined): string | undefined {
  const startsIn1904 = isOn(child(space, "date1904")?.attribs.val);
  const area = child(space, "chart", "plotArea");
  const series = findAll(area, "ser").map((each, index) => ({
    name: findAll(child(each, "tx"), "v").map(textOf).join(" ") || `Series ${index + 1}`,
    labels: pointsOf(child(each, "cat") ?? child(each, "xVal"), startsIn1904),
    values: pointsOf(child(each, "val") ?? child(each, "yVal"), startsIn1904),
    sizes: pointsOf(child(each, "bubbleSize"), false),
  }));
  if (!series.length || series.some(({ values }) => !values.size)) return undefined;
  // Series share a table only if they share their labels.
  const groups = new Map<string, typeof series>();
  for (const each of series) {
    const key = JSON.stringify([...(each.labels.size ? each : (series[0] ?? each)).labels]);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  const tables = [...groups.values()].map((group) => {
    const indexes = [...new Set(group.flatMap(({ values }) => [...values.keys()]))].sort((a, b) => a - b);
    const cell = ({ values, sizes }: (typeof series)[number], index: number): string =>
      (values.get(index) ?? "") + (sizes.has(index) ? ` (size ${sizes.get(index)})` : "");
    const rows = indexes.map((index) => [
      group[0]?.labels.get(index) ?? String(index + 1),
      ...group.map((each) => cell(each, index)),
    ]);
    return textTable([["", ...group.map(({ name }) => name)], ...rows]);
  });
  const axes = ["catAx", "dateAx", "valAx"].flatMap((name) => children(area, name).map(titleOf)).filter(Boolean);
  const caption = [titleOf(child(space, "chart")), axes.length ? `(${axes.join("; ")})` : ""].filter(Boolean).join(" ");
  return tag("p", escapeHtml(caption ? `Chart: ${caption}` : "Chart")) + tables.join("");
}
