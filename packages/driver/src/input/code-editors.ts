// A code editor draws only some of its lines, and indents what is typed. But each one pastes text as it is, tells
// what it has selected when asked for a copy, and moves its caret by the same keys.
import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import { differs } from "./fields.ts";
import { chordToEdge } from "./keys.ts";
import { DEBOUNCE_MS } from "./perform.ts";

/** Monaco asks its providers before it takes a paste. */
const PASTE_LOOKS = 40;
const PASTE_LOOK_MS = 25;
const MOST_ROUNDS = 12;

const selected = (frame: Frame): Promise<string> => frame.call(driverScript, "copySelected");

function toEdge(frame: Frame, edge: "start" | "end", modifier = ""): Promise<void> {
  const { keyboard, context } = frame.tab;
  return keyboard.press(modifier + chordToEdge(edge, context.browser.isOnMac), frame);
}

/** Puts text in place of the focused editor's selection. */
export async function pasteIntoCode(frame: Frame, text: string): Promise<void> {
  if (text === "") return;
  const [copied, drawn] = [await selected(frame), await frame.call(driverScript, "drawnState")];
  frame.tab.noteInput();
  if (!(await frame.call(driverScript, "offerPaste", { "text/plain": text })))
    await frame.call(driverScript, "insertText", text);
  // A key that came sooner would call the paste off. What is drawn also changes for other reasons, so it counts later.
  for (let looks = 0; looks < PASTE_LOOKS && (await selected(frame)) === copied; looks++) {
    if (looks > PASTE_LOOKS / 2 && (await frame.call(driverScript, "drawnState")) !== drawn) break;
    await sleep(PASTE_LOOK_MS);
  }
  frame.tab.noteCause(DEBOUNCE_MS);
}

/** All of the focused editor's text, which stays selected. */
export async function selectAllCode(frame: Frame): Promise<string> {
  await frame.tab.keyboard.press("ControlOrMeta+a", frame);
  const text = await selected(frame);
  // With nothing to select, an editor copies its one line's end.
  return text === "\n" ? "" : text;
}

/** The text on one side of the caret, which stays where it is. There must be some. */
export async function codeBeside(frame: Frame, edge: "start" | "end"): Promise<string> {
  await toEdge(frame, edge, "Shift+");
  const text = await selected(frame);
  await frame.tab.keyboard.press(edge === "start" ? "ArrowRight" : "ArrowLeft", frame);
  return text;
}

/** Throws `not_kept` unless the editor holds just this text, or else has it before the caret. */
export async function checkCode(frame: Frame, text: string, isWhole: boolean): Promise<void> {
  const held = isWhole ? await selectAllCode(frame) : await codeBeside(frame, "start");
  if (isWhole) await toEdge(frame, "end");
  if (isWhole ? held !== text : !held.endsWith(text))
    throw differs(isWhole ? text : held.slice(0, -text.length) + text, held);
}

/** Extends the selection, which begins at `from` and is empty, up to `to`: by pages, lines and then characters. */
async function extend(frame: Frame, text: string, from: number, to: number): Promise<boolean> {
  const lineOf = (offset: number): number => text.slice(0, offset).split("\n").length;
  const stages = [
    { on: "PageDown", back: "PageUp", place: lineOf, stride: 20 },
    { on: "ArrowDown", back: "ArrowUp", place: lineOf, stride: 1 },
    { on: "ArrowRight", back: "ArrowLeft", place: (offset: number): number => offset, stride: 1 },
  ];
  let at = from;
  for (const { on, back, place, stride: guess } of stages) {
    for (let [round, stride] = [0, guess]; round < MOST_ROUNDS; round++) {
      const gap = place(to) - place(at);
      if (gap === 0 || (on === "PageDown" && Math.abs(gap) < stride)) break;
      const times = Math.max(1, Math.floor(Math.abs(gap) / stride));
      await frame.tab.keyboard.press(`Shift+${gap > 0 ? on : back}`, frame, times);
      const part = await selected(frame);
      // Anything else is the whole line that an editor copies for an empty selection, or lies before `from`.
      if (!text.startsWith(part, from)) return false;
      const moved = Math.abs(place(from + part.length) - place(at));
      at = from + part.length;
      if (moved > 0) stride = Math.max(moved / times, 0.1);
    }
  }
  return at === to;
}

/** Selects from one offset to another in the focused editor, whose whole text this is. */
export async function selectCode(frame: Frame, text: string, start: number, end: number): Promise<void> {
  await toEdge(frame, start === text.length ? "end" : "start");
  const isInside = start > 0 && start < text.length;
  const isAtStart = !isInside || (await extend(frame, text, 0, start));
  if (isInside) await frame.tab.keyboard.press("ArrowRight", frame);
  if (isAtStart && (await extend(frame, text, start, end))) return;
  const hint = "Unfold what is folded there, or type the whole text anew.";
  throw new DriverError("not_actionable", "The editor's caret cannot be brought to that text.", hint);
}
