import type { Limit } from "./limits.ts";
import type { StartFigures } from "./starts.ts";
import type { Figures } from "./steps.ts";
import { geometricMean } from "./timing.ts";
import type { TokenFigures } from "./tokens.ts";

export type PageFigures = Partial<Figures & StartFigures & TokenFigures>;
export type Measure = keyof PageFigures;

export const MEASURES: Record<Measure, string> = {
  cli: "Snapshot, command line (ms)",
  mcp: "Snapshot over MCP (ms)",
  click: "Click and snapshot over MCP (ms)",
  visit: "Navigation and snapshot over MCP (ms)",
  start: "Cold start to the first snapshot (ms)",
  memory: "Memory of one session (MB)",
  tokens: "Tokens of a snapshot",
};

/** The measure, our contender, theirs, and how many times ours should fit into theirs. */
const TARGETS: [string, Measure, string, string, number][] = [
  ["a snapshot through the command line", "cli", "ITB", "agent-browser", 2],
  ["a snapshot over MCP", "mcp", "ITB", "agent-browser", 10],
  ["a click and a snapshot over MCP", "click", "ITB", "agent-browser", 4],
  ["cold start to the first snapshot", "start", "ITB", "agent-browser", 1.2],
  ["memory of one session", "memory", "ITB", "agent-browser", 1 / 1.15],
  ["tokens: XML, against its default", "tokens", "ITB XML", "agent-browser", 2.8],
  ["tokens: outline, against its default", "tokens", "ITB outline", "agent-browser", 13],
  ["tokens: outline, against `snapshot -i -c`", "tokens", "ITB outline", "agent-browser -i -c", 5],
];

export function figure(value: number): string {
  return value.toLocaleString("en", {
    maximumFractionDigits: value < 20 ? 1 : 0,
    minimumFractionDigits: value < 20 ? 1 : 0,
  });
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** Each tool's geometric mean over the pages. */
export function means(pages: PageFigures[], measure: Measure): Record<string, number> {
  const tools = Object.keys(pages[0]?.[measure] ?? {});
  return Object.fromEntries(
    tools.map((tool) => [tool, geometricMean(pages.map((page) => page[measure]?.[tool] ?? Number.NaN))]),
  );
}

function targetTable(main: PageFigures[], further: PageFigures[]): string {
  const rows = TARGETS.filter(([, measure]) => main[0]?.[measure]).map(([name, measure, ours, theirs, target]) => {
    const ratios = (pages: PageFigures[]): number[] =>
      pages.map((page) => (page[measure]?.[theirs] ?? Number.NaN) / (page[measure]?.[ours] ?? Number.NaN));
    const shown = (ratio: number): string => (Number.isNaN(ratio) ? "" : ratio.toFixed(2));
    const reached = geometricMean(ratios(main));
    return [
      name,
      shown(target),
      `${shown(reached)}${reached < target ? " (missed)" : ""}`,
      shown(Math.min(...ratios(main))),
      shown(geometricMean(ratios(further))),
    ];
  });
  return table(
    ["agent-browser's figure divided by ITB's", "Target", "Main pages", "Their worst", "Further pages"],
    rows,
  );
}

function figureTable(main: PageFigures[], further: PageFigures[]): string {
  const rows = Object.entries(MEASURES).flatMap(([measure, title]) => {
    const others = means(further, measure as Measure);
    return Object.entries(means(main, measure as Measure)).map(([tool, value], index) => {
      const other = others[tool];
      return [index === 0 ? title : "", tool, figure(value), other === undefined ? "" : figure(other)];
    });
  });
  return table(["Measure", "Tool", "Main pages", "Further pages"], rows);
}

function limitTable(limits: Limit[]): string {
  const rows = limits.map(({ name, base, value, target, unit }) => {
    const reached = unit === "times" ? value / base : value - base;
    return [
      name,
      `${figure(base)}; ${figure(value)}`,
      `${reached.toFixed(2)} ${unit}${reached > target ? " (missed)" : ""}`,
      String(target),
    ];
  });
  return table(["Pair", "Milliseconds", "Reached", "At most"], rows);
}

export function report(main: PageFigures[], further: PageFigures[], limits: Limit[]): string {
  const tables = main.some((page) => Object.keys(page).length > 0)
    ? [targetTable(main, further), figureTable(main, further)]
    : [];
  return [...tables, ...(limits.length > 0 ? [limitTable(limits)] : [])].join("\n\n");
}
