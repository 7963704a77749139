import { escapeHtml } from "../../markdown/dom.ts";
import { tag } from "../common/html.ts";
import { isRightToLeft } from "./characters.ts";
import { type Box, least, median, most, share } from "./geometry.ts";
import { type Line, type Phrase, type Surroundings, wordsOf } from "./lines.ts";
import { alignedText, isCode, isListItem, joinLines, LEADER, lineText } from "./text.ts";

interface Column {
  left: number;
  right: number;
}

/** Distances between baselines, in font sizes. */
const [MAX_ROW_PITCH, MAX_RULED_ROW_PITCH, MAX_LINE_PITCH] = [3.2, 6, 1.7];
const MAX_COLUMNS = 60;
const FIGURE = /^[^\p{L}]*\d[^\p{L}]*$|^[^\p{L}]*\d[\d.,\s]*\s?\p{L}{1,3}$|^\p{Lu}{3} ?[\d.,]+$/u;

const overlaps = (a: Column, b: Column): boolean => a.left < b.right && b.left < a.right;
const middleOf = (line: Line): number => line.baseline - 0.3 * line.size;
const isFigure = (text: string): boolean => FIGURE.test(text);

export function hasCells(line: Line): boolean {
  if (LEADER.test(lineText(line))) return false;
  return line.phrases.length > (isListItem(line) ? 2 : 1);
}

const firstDrawn = (line: Line): number => least(wordsOf([line]), (word) => word.order);
const lastDrawn = (line: Line): number => most(wordsOf([line]), (word) => word.order);

/** Cells are drawn one after another, so a line that is drawn between two cells of a row belongs to one of them. */
function isDrawnWithin(line: Line, row: Line, pitch: number): boolean {
  return pitch < MAX_LINE_PITCH && firstDrawn(line) > firstDrawn(row) && lastDrawn(line) < lastDrawn(row);
}

/** For each line, whether something from it on is drawn before all that is above it has been. */
function interleavings(lines: readonly Line[]): boolean[] {
  const earliest = lines.map(firstDrawn);
  for (let at = lines.length - 2; at >= 0; at--) earliest[at] = Math.min(earliest[at] ?? 0, earliest[at + 1] ?? 0);
  let latest = -1;
  return lines.map((line, at) => {
    const isInterleaved = (earliest[at] ?? 0) < latest;
    latest = Math.max(latest, lastDrawn(line));
    return isInterleaved;
  });
}

function rulesBetween(above: Line, line: Line, { levelRules }: Surroundings): Box[] {
  const span = { left: Math.min(above.left, line.left), right: Math.max(above.right, line.right) };
  const isUnderline = (rule: Box): boolean =>
    rule.top < above.baseline + 0.25 * above.size &&
    above.phrases.some(({ left, right }) => rule.left > left - 1 && rule.right < right + 1);
  return levelRules.filter(
    (rule) => rule.top > above.baseline && rule.top < middleOf(line) && overlaps(rule, span) && !isUnderline(rule),
  );
}

/** The upright rules that pass between the cells of one line and on through another. */
function sharesUprightRule(row: Line, line: Line, { uprightRules }: Surroundings): boolean {
  const passes = (rule: Box, through: Line): boolean => rule.top < middleOf(through) && rule.bottom > middleOf(through);
  const inner = uprightRules
    .at(middleOf(row))
    .filter((rule) => passes(rule, row) && rule.left > row.left && rule.left < row.right);
  return uprightRules
    .at(middleOf(line))
    .some((rule) => passes(rule, line) && inner.some(({ left }) => Math.abs(left - rule.left) < 1.5));
}

/** The stretches that the phrases cover, with the gaps that run through all of them in between. */
function columnsOf(phrases: readonly Column[]): Column[] {
  const columns: Column[] = [];
  for (const { left, right } of phrases.toSorted((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

const bridges = (phrase: Column, columns: readonly Column[]): boolean =>
  columns.filter((column) => overlaps(column, phrase)).length > 1;

/** The lines `[from, to)` of the table whose first line with several cells is at `start`, if there is one. */
export function tableAt(
  lines: readonly Line[],
  start: number,
  earliest: number,
  surroundings: Surroundings,
): [number, number] | undefined {
  const first = lines[start];
  if (!first || !hasCells(first)) return undefined;
  let [row, end, rows, rowPitch] = [first, start + 1, 1, 0];
  let columns = columnsOf(first.phrases);
  for (let at = start + 1; at < lines.length; at++) {
    const [above, line] = [lines[at - 1], lines[at]];
    if (!above || !line) break;
    const pitch = (line.baseline - above.baseline) / Math.max(line.size, above.size);
    const isInGrid = sharesUprightRule(row, line, surroundings);
    const isRuled = rulesBetween(above, line, surroundings).length > 0;
    if (pitch > (isInGrid || isRuled ? MAX_RULED_ROW_PITCH : MAX_ROW_PITCH)) break;
    if (!isInGrid && Math.abs(Math.log(line.size / row.size)) > (rows > 1 && line.size > row.size ? 0.12 : 0.3)) break;
    if (!isInGrid && isCode(row) && isCode(above) && !isCode(line)) break;
    const isAcross = line.phrases.some((phrase) => bridges(phrase, columns));
    if (hasCells(line) || (!isAcross && isListItem(line) && !isListItem(first) && columns.length === 2 && rows > 1)) {
      // After a pause, other columns start another table.
      const isLabelled = line.phrases
        .slice(1)
        .every((phrase) => columns.filter((column) => overlaps(column, phrase)).length === 1);
      const isTotal = isLabelled && line.phrases.some(({ text }) => isFigure(text));
      const leavesGrid = sharesUprightRule(row, row, surroundings) !== sharesUprightRule(line, line, surroundings);
      if (rows > 1 && leavesGrid && !isInGrid && !isTotal) break;
      if (isAcross && ((at > end && !isTotal) || (pitch > Math.max(2.2, 1.25 * rowPitch) && rows > 1)) && !isInGrid)
        break;
      if (!isAcross) columns = columnsOf([...columns, ...line.phrases]);
      else if (!isLabelled || rows === 1) columns = columnsOf(line.phrases);
      [row, end, rows, rowPitch] = [line, at + 1, rows + 1, pitch];
    } else if (isAcross && !isInGrid) break;
    else {
      const isWrapped = pitch < MAX_LINE_PITCH && !isRuled && (line.left > (columns[0]?.right ?? 0) || pitch < 0.9);
      const isSparseRow =
        Math.abs(pitch / rowPitch - 1) < 0.05 && columns.slice(1).some((column) => overlaps(column, line));
      if (isInGrid || ((isWrapped || isSparseRow) && at === end) || isDrawnWithin(line, row, pitch)) end = at + 1;
      else if (at - end >= 2) break;
    }
  }
  let from = start;
  for (; from > earliest; from--) {
    const [above, line] = [lines[from - 1], lines[from]];
    if (!above || !line) break;
    const isClose =
      line.baseline - above.baseline < 0.9 * line.size &&
      !above.phrases.some((phrase) => bridges(phrase, first.phrases));
    const isWithin = isDrawnWithin(above, first, (line.baseline - above.baseline) / line.size);
    if (!isClose && !isWithin && !sharesUprightRule(first, above, surroundings)) break;
  }
  return rows > 1 ||
    (end - from > 1 &&
      (first.phrases.length > 2 ||
        lines.slice(from, end).some((line) => line !== first && isDrawnWithin(line, first, 1))))
    ? [from, end]
    : undefined;
}

/** Columns between the same two upright rules are one, however their cells are aligned. */
function ruledColumns(lines: readonly Line[], { uprightRules }: Surroundings): Column[] | undefined {
  const [left, right] = [least(lines, (line) => line.left), most(lines, (line) => line.right)];
  const passing = lines.flatMap((line) =>
    uprightRules
      .at(middleOf(line))
      .filter(
        (rule) => rule.top < middleOf(line) && rule.bottom > middleOf(line) && rule.left > left && rule.left < right,
      ),
  );
  const borders = columnsOf(passing.map((rule) => ({ left: rule.left - 1.5, right: rule.right + 1.5 })));
  const edges = [left - 1, ...borders.map((border) => (border.left + border.right) / 2), right + 1];
  const columns = edges.slice(1).map((edge, index) => ({ left: (edges[index] ?? 0) + 1, right: edge - 1 }));
  const used = columns.filter((column) =>
    lines.some((line) => line.phrases.some((phrase) => overlaps(phrase, column))),
  );
  return used.length > 1 ? used : undefined;
}

/** A heading that is set left over figures that are set right need not touch them. */
function withHeadingsOverTheirCells(columns: Column[], header: Line, body: readonly Line[]): Column[] {
  const isUsedBy = (lines: readonly Line[], column: Column): boolean =>
    lines.some((line) => line.phrases.some((phrase) => overlaps(phrase, column)));
  const kindOf = (column: Column | undefined): string | undefined =>
    column && (!isUsedBy(body, column) ? "heading" : isUsedBy([header], column) ? "both" : "cells");
  const merged: Column[] = [];
  for (let at = 0; at < columns.length; at++) {
    const [column, next] = [columns[at], columns[at + 1]];
    const kinds = [kindOf(column), kindOf(next)].sort().join();
    const isStub = at === 0 && kindOf(column) === "cells" && kindOf(columns[2]) === "cells";
    if (column && next && kinds === "cells,heading" && !isStub) {
      merged.push({ left: column.left, right: next.right });
      at++;
    } else if (column) merged.push(column);
  }
  return merged;
}

/** A row such as “Balance brought forward” starts with a label that runs across the first columns. */
function columnsWithoutLabels(lines: readonly Line[]): Column[] {
  const [header] = lines;
  const isLabel = (phrase: Phrase, index: number, all: Phrase[]): boolean =>
    index === 0 &&
    all.length < (header?.phrases.length ?? 0) &&
    !isFigure(phrase.text) &&
    bridges(phrase, header?.phrases ?? []);
  return columnsOf(lines.flatMap((line) => line.phrases.filter((...args) => !isLabel(...args))));
}

/** Whether a phrase may run across columns. It then counts for the first of them. */
type MaySpan = (phrase: Phrase, line: Line, row: number) => boolean;

const isRowLabel: MaySpan = (phrase, { phrases }, row) => (row > 0 ? phrase === phrases[0] : phrases.length === 1);

/** Rules part the line's cells, and none runs through this one. Text that overflows its cell is crossed by one. */
function isMergedCell(phrase: Phrase, line: Line, surroundings: Surroundings): boolean {
  const y = middleOf(line);
  const crosses = (rule: Box): boolean => rule.top < y && rule.bottom > y && overlaps(rule, phrase);
  return sharesUprightRule(line, line, surroundings) && !surroundings.uprightRules.at(y).some(crosses);
}

/** The text of each line by column; or nothing, if some phrase does not belong to one column alone. */
function gridOf(lines: readonly Line[], columns: readonly Column[], maySpan?: MaySpan): string[][] | undefined {
  const grid = lines.map(() => columns.map(() => ""));
  for (const [index, line] of lines.entries()) {
    const cells = grid[index] ?? [];
    let before: Phrase | undefined;
    for (const phrase of line.phrases) {
      const at = columns.findIndex((column) => overlaps(column, phrase));
      if (at < 0 || (bridges(phrase, columns) && !maySpan?.(phrase, line, index))) return undefined;
      const isPrefix = before && /^([$€£¥•–-]|\p{Lu}{3})$/u.test(before.text);
      const isOneText = before && phrase.left - before.right < line.size * 0.6 && !isFigure(phrase.text);
      if (cells[at] && !isPrefix && !isOneText) return undefined;
      cells[at] = cells[at] ? `${cells[at]} ${phrase.text}` : phrase.text;
      before = phrase;
    }
  }
  return grid;
}

/** For each line, whether it only carries on the cells of the line above. */
function continuations(lines: readonly Line[], grid: readonly string[][], surroundings: Surroundings): boolean[] {
  const drops = lines.map((line, at) => (line.baseline - (lines[at - 1]?.baseline ?? Number.NaN)) / line.size);
  const ruled = lines.map((line, at) => at > 0 && rulesBetween(lines[at - 1] ?? line, line, surroundings).length > 0);
  const widest = most(drops.slice(2), (drop) => drop);
  const hasRowRules = ruled.filter(Boolean).length >= 2 || (ruled.includes(true) && lines.length < 5);
  const interleaved = interleavings(lines);
  const isDrawnByRows = interleaved.filter((is) => !is).length > 1;
  let row: string[] = [];
  return grid.map((cells, at) => {
    const drop = drops[at] ?? 0;
    const filled = cells.filter(Boolean).length;
    const clashes = cells.some((cell, column) => isFigure(cell) && isFigure(row[column] ?? ""));
    const isSparse = filled < row.filter(Boolean).length && !cells.some(isFigure);
    const isUnder = cells.every((cell, column) => !cell || row[column]);
    const isTight = drop < MAX_LINE_PITCH && drop < widest - 0.12;
    const readsOn = cells.every((cell) => !cell || /^[\p{Ll}(]/u.test(cell));
    const inBand = hasRowRules && (drop < MAX_LINE_PITCH ? isSparse || isTight || readsOn : isSparse && !cells[0]);
    // A cell that is centred on its row starts above the row's other cells.
    const startsRow = (drops[at + 1] ?? 1) < 0.9 && Boolean(grid[at + 1]?.[0]);
    const isWrapped = isSparse && isUnder && !startsRow && drop < MAX_LINE_PITCH && (!cells[0] || (isTight && readsOn));
    const mayWrap = filled < cells.length || isTight || readsOn || hasRowRules;
    const isInCell = isDrawnByRows && interleaved[at] === true && mayWrap && drop < MAX_LINE_PITCH;
    const continues = at > 0 && !ruled[at] && !clashes && (drop < 0.9 || inBand || isWrapped || isInCell);
    row = continues ? cells.map((cell, column) => row[column] || cell) : cells;
    return continues;
  });
}

export interface Table {
  html: string;
  /** Its first line, if that names the columns. */
  header?: Line | undefined;
}

function isHeader(line: Line, cells: readonly string[], below: readonly string[][]): boolean {
  if (cells.some((cell) => cell.endsWith(":"))) return false;

  const figures = cells.filter(isFigure);
  const areYears = figures.length > 1 && figures.every((figure) => /^(19|20)\d\d$/.test(figure));
  if (figures.length > 0 && !areYears) return false;
  if (wordsOf([line]).every((word) => word.pen.isBold)) return true;
  return below.length > 0 && (cells.length > 2 || below.every((row) => row.some(isFigure)));
}

function rowsOf(
  lines: readonly Line[],
  surroundings: Surroundings,
  vocabulary: ReadonlySet<string>,
): string[][] | undefined {
  const [first, ...body] = lines;
  if (!first) return undefined;
  const ruled = ruledColumns(lines, surroundings);
  const spaced = columnsOf(lines.flatMap((line) => line.phrases));
  if (spaced.length > MAX_COLUMNS || (ruled?.length ?? 0) > MAX_COLUMNS) return undefined;
  const isMerged: MaySpan = (phrase, line, row) =>
    isRowLabel(phrase, line, row) || isMergedCell(phrase, line, surroundings);
  const grid =
    (ruled &&
    (spaced.length <= ruled.length || (spaced.length <= 2 * ruled.length && first.phrases.length <= ruled.length))
      ? gridOf(lines, ruled, isMerged)
      : undefined) ??
    gridOf(lines, withHeadingsOverTheirCells(spaced, first, body)) ??
    gridOf(lines, withHeadingsOverTheirCells(columnsWithoutLabels(lines), first, body), isRowLabel);
  // Scattered labels, as on a chart, fall into columns too, but fill few of the cells.
  if (!grid || (!ruled && lines.length > 2 && spaced.length > 3 && share(grid.flat(), Boolean) < 0.3)) return undefined;
  const rows: string[][][] = [];
  for (const [at, continues] of continuations(lines, grid, surroundings).entries()) {
    if (continues) rows.at(-1)?.push(grid[at] ?? []);
    else rows.push([grid[at] ?? []]);
  }
  const cellsOf = (row: string[][]): string[] =>
    (row[0] ?? []).map((_, column) => joinLines(row.map((cells) => cells[column] ?? "").filter(Boolean), vocabulary));
  const fromTheRight = isRightToLeft(grid.flat().join(""));
  return rows.map((row) => (fromTheRight ? cellsOf(row).reverse() : cellsOf(row)));
}

/**
 * A table, if every phrase falls into one column; else the lines as they are laid out.
 * `carried` is the header of a table that ended the page before, and that this one may go on with.
 */
export function tableOf(
  lines: readonly Line[],
  surroundings: Surroundings,
  vocabulary: ReadonlySet<string>,
  carried?: Line,
): Table {
  const [first] = lines;
  const rows = rowsOf(lines, surroundings, vocabulary);
  if (!first || !rows?.[0]) return { html: tag("pre", escapeHtml(alignedText(lines))) };
  const hasHeader = isHeader(first, rows[0], rows.slice(1));
  if (!hasHeader && carried) {
    const moved = { ...carried, baseline: first.baseline - 2 * median(lines.map((line) => line.size)) };
    const headed = rowsOf([moved, ...lines], surroundings, vocabulary);
    if (headed?.[0]?.length === carried.phrases.length && headed.length === rows.length + 1)
      return { html: rowsHtml(headed, true), header: carried };
  }
  const arePairs = rows.every((cells) => cells.length === 2 && cells[0]?.endsWith(":"));
  if (arePairs) return { html: rows.map((cells) => tag("p", escapeHtml(cells.join(" ")))).join("") };
  return { html: rowsHtml(rows, hasHeader), header: hasHeader ? first : undefined };
}

function rowsHtml(rows: readonly string[][], hasHeader: boolean): string {
  const cellsHtml = (cells: string[], index: number): string =>
    cells.map((cell) => tag(hasHeader && index === 0 ? "th" : "td", escapeHtml(cell))).join("");
  return tag("table", rows.map((cells, index) => tag("tr", cellsHtml(cells, index))).join(""));
}
