// The sandbox's side of `prompts/answering.ts`, which runs among the page's own scripts and reports by an event.
import { notify } from "./notices.ts";

export const PROMPT_EVENT = "itb:prompt";

let awaitsFiles = false;

/** While this is on, `showOpenFilePicker` opens a chooser that can be given files. */
export function expectFiles(on: boolean): void {
  awaitsFiles = on;
}

function onReport(event: Event): void {
  event.stopImmediatePropagation();
  const { type, text = "" } = JSON.parse(String((event as CustomEvent).detail)) as { type: string; text?: string };
  if (type === "copied") notify("copied", "", { items: { "text/plain": String(text) } });
  else if (type !== "open_file") notify("prompt", String(text), { type: String(type) });
  else if (awaitsFiles) event.preventDefault();
}

export function watchPrompts(): void {
  window.addEventListener(PROMPT_EVENT, onReport, true);
}
