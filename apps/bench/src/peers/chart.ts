import { figure, MEASURES, type Measure, means, type PageFigures } from "./report.ts";

const [PANEL_WIDTH, NAME_WIDTH, BAR_WIDTH, ROW_HEIGHT, COLUMNS] = [430, 140, 220, 22, 2];
const TITLE_HEIGHT = 40;
const [OURS, THEIRS] = ["#1a56db", "#9ca3af"];

function panel(title: string, values: Record<string, number>, x: number, y: number): string {
  const most = Math.max(...Object.values(values));
  const rows = Object.entries(values).map(([tool, value], index) => {
    const [top, width] = [TITLE_HEIGHT - 6 + index * ROW_HEIGHT, Math.max(1, Math.round((BAR_WIDTH * value) / most))];
    return [
      `<text x="${NAME_WIDTH - 8}" y="${top + 12}" text-anchor="end">${tool}</text>`,
      `<rect x="${NAME_WIDTH}" y="${top}" width="${width}" height="16" fill="${tool.startsWith("ITB") ? OURS : THEIRS}"/>`,
      `<text x="${NAME_WIDTH + width + 6}" y="${top + 12}">${figure(value)}</text>`,
    ].join("");
  });
  return `<g transform="translate(${x} ${y})"><text x="12" y="24" font-size="14" font-weight="bold">${title}</text>\n${rows.join("\n")}</g>`;
}

/** One panel of bars for each measure; shorter is better. */
export function chart(pages: PageFigures[]): string {
  const panels = Object.entries(MEASURES).map(([measure, title]) => ({
    title,
    values: means(pages, measure as Measure),
  }));
  const drawn: string[] = [];
  let height = 0;
  for (let first = 0; first < panels.length; first += COLUMNS) {
    const row = panels.slice(first, first + COLUMNS);
    drawn.push(...row.map(({ title, values }, column) => panel(title, values, column * PANEL_WIDTH, height)));
    height += TITLE_HEIGHT + ROW_HEIGHT * Math.max(...row.map(({ values }) => Object.keys(values).length));
  }
  const size = `width="${COLUMNS * PANEL_WIDTH}" height="${height + 10}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#111">\n<rect ${size} fill="#fff"/>\n${drawn.join("\n")}\n</svg>\n`;
}
