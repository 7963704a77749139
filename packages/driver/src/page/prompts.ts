// The sandbox's side of `prompts/answering.ts`, which runs among the page's own scripts and reports by an event.
import { notify } from "./notices.ts";

export const PROMPT_EVENT = "itb:prompt";

/** An editor may ask for the rest of the clipboard as it takes a paste, and does without. */
const AFTER_PASTE_MS = 3000;

let awaitsFiles = false;
let pastedAt = Number.NEGATIVE_INFINITY;

/** While this is on, `showOpenFilePicker` opens a chooser that can be given files. */
export function expectFiles(on: boolean): void {
  awaitsFiles = on;
}

function onReport(event: Event): void {
  event.stopImmediatePropagation();
  const { type, text = "" } = JSON.parse(String((event as CustomEvent).detail)) as { type: string; text?: string };
  if (text === "clipboard-read" && performance.now() - pastedAt < AFTER_PASTE_MS) return;
  if (type === "copied") notify("copied", "", { items: { "text/plain": String(text) } });
  else if (type !== "open_file") notify("prompt", String(text), { type: String(type) });
  else if (awaitsFiles) event.preventDefault();
}

function notePaste(): void {
  pastedAt = performance.now();
}

export function watchPrompts(): void {
  window.addEventListener("paste", notePaste, true);
  window.addEventListener(PROMPT_EVENT, onReport, true);
}
