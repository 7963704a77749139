import type { Terminal as Emulator, IBuffer } from "@xterm/headless";

/** What a terminal shows at one moment. */
export interface Screen {
  /** Without the empty lines at its end. A line that was too long for the screen is one line here. */
  text: string;
  columns: number;
  rows: number;
  /** From 1, on the screen's grid. */
  cursor: { row: number; column: number };
  /** How many rows have scrolled off the top and are still kept. */
  rowsAbove: number;
  /** Whether a program such as an editor has taken the whole screen. */
  isFullScreen: boolean;
}

/** The rows `[from, to)` of a buffer, the last of them up to `lastColumn`. */
export function textOf(buffer: IBuffer, from = 0, to = buffer.length, lastColumn?: number): string {
  let text = "";
  for (let row = Math.max(0, from); row < to; row++) {
    const goesOn = buffer.type === "normal" && row + 1 < to && buffer.getLine(row + 1)?.isWrapped;
    const line = buffer.getLine(row)?.translateToString(true, 0, row + 1 === to ? lastColumn : undefined) ?? "";
    text += goesOn ? line : `${line.trimEnd()}\n`;
  }
  return text.trimEnd();
}

/** The first row of the line that a row is a part of. */
export function lineStart(buffer: IBuffer, row: number): number {
  let start = row;
  while (start > 0 && buffer.getLine(start)?.isWrapped) start--;
  return start;
}

export const cursorRow = (buffer: IBuffer): number => buffer.baseY + buffer.cursorY;

export function cursorPlace({ buffer: { active } }: Emulator): { row: number; column: number } {
  return { row: cursorRow(active), column: active.cursorX };
}

/** The line that the cursor is on, such as a prompt. */
export function cursorLine({ buffer: { active } }: Emulator): string {
  return textOf(active, lineStart(active, cursorRow(active)), cursorRow(active) + 1);
}

export function screenOf({ buffer: { active }, cols, rows }: Emulator): Screen {
  return {
    text: textOf(active, active.baseY),
    columns: cols,
    rows,
    cursor: { row: active.cursorY + 1, column: Math.min(active.cursorX + 1, cols) },
    rowsAbove: active.baseY,
    isFullScreen: active.type === "alternate",
  };
}
