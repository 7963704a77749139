import type { remote } from "webdriver";
import type { Frame } from "../core/frame.ts";
import type { Keyboard } from "../core/input-devices.ts";
import { driverScript } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import { parseChord } from "./keys.ts";
import { DEBOUNCE_MS, perform, REACTION_MS } from "./perform.ts";

/** Longer text is inserted at once, for a key takes milliseconds. Its last character is still a key. */
const MOST_KEYS = 48;
const ON_A_KEY = /^[\p{L}\p{N}\p{P}\p{S} ]$/u;

const PLAIN_WORDS = /^(?![-#]+ |\d+\. )[\p{L}\p{N} .,!?@#:;/-]*$/u;

interface Run {
  text: string;
  byKeys: boolean;
}

/** Splits text into what keys can type and what must be inserted: emoji, line ends, tabs. */
function runsOf(text: string): Run[] {
  const isKey = (character: string): boolean => character.length === 1 && ON_A_KEY.test(character);
  if (text.length > MOST_KEYS) {
    const last = text.slice(-1);
    if (!isKey(last) || text.at(-2) === "\u200D") return [{ text, byKeys: false }];
    return [
      { text: text.slice(0, -1), byKeys: false },
      { text: last, byKeys: true },
    ];
  }
  if (/^[ -~]+$/.test(text)) return [{ text, byKeys: true }];
  const runs: Run[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const previous = runs.at(-1);
    if (previous?.byKeys === isKey(segment)) previous.text += segment;
    else runs.push({ text: segment, byKeys: isKey(segment) });
  }
  return runs;
}

function strokes(keys: string[]): remote.InputKeySourceAction[] {
  return [
    ...keys.map((value) => ({ type: "keyDown", value }) as const),
    ...keys.toReversed().map((value) => ({ type: "keyUp", value }) as const),
  ];
}

/** `frame` is the one that has the focus, where that is a cross-origin one. */
export class TabKeyboard implements Keyboard {
  readonly #tab: Tab;

  /** @internal */
  constructor(tab: Tab) {
    this.#tab = tab;
  }

  /** Presses a key or a chord, such as `Enter` or `Shift+Tab`. */
  press(chord: string, frame: Frame = this.#tab.top): Promise<void> {
    const edits = /^(.|Backspace|Delete|Space)$|\+[vxz]$/i.test(chord);
    return this.#send(frame, strokes(parseChord(chord)), edits ? DEBOUNCE_MS : REACTION_MS);
  }

  /** Types at the caret. */
  async type(text: string, frame: Frame = this.#tab.top): Promise<void> {
    for (const run of runsOf(text)) {
      if (run.byKeys)
        await this.#send(
          frame,
          [...run.text].flatMap((key) => strokes([key])),
          DEBOUNCE_MS,
        );
      else await this.#insert(run.text, frame);
    }
  }

  /** Types into an editor without setting off what it does on a key: closing brackets, indenting, making lists. */
  async typeVerbatim(text: string, frame: Frame): Promise<void> {
    // Plain words go by keys, for a mention or a slash command listens to them.
    if (PLAIN_WORDS.test(text)) return this.type(text, frame);
    // Chromium misplaces the caret after inserting several paragraphs.
    const losesCaret = text.includes("\n") && this.#tab.context.browser.kind === "chromium";
    const following = losesCaret ? await frame.call(driverScript, "charactersAfterCaret") : undefined;
    // An editor reacts to the end of what is inserted, so a letter stands there until a key takes it back.
    await this.#insert(`${await this.#withLastingSpaces(text, frame)}x`, frame);
    if (following === undefined) await frame.call(driverScript, "tick");
    else await frame.call(driverScript, "putCaretBeforeLast", following);
    await this.press("Backspace", frame);
  }

  /** Chromium keeps a run of spaces from folding into one only if they come by keys. */
  async #withLastingSpaces(text: string, frame: Frame): Promise<string> {
    const isAtRisk = text.includes("  ") && this.#tab.context.browser.kind === "chromium";
    return isAtRisk && (await frame.call(driverScript, "foldsSpaces")) ? text.replaceAll("  ", "\u00A0 ") : text;
  }

  #send(frame: Frame, actions: remote.InputKeySourceAction[], debounceMs: number): Promise<void> {
    return perform(frame, [{ type: "key", id: "keyboard", actions }], debounceMs);
  }

  async #insert(text: string, frame: Frame): Promise<void> {
    const tab = this.#tab;
    tab.noteInput();
    // In Chromium execCommand fires no beforeinput, on which rich editors depend.
    if (tab.context.browser.kind === "chromium") await tab.ask(() => tab.devTools("Input.insertText", { text }));
    else await frame.call(driverScript, "insertText", text);
    tab.noteInput(DEBOUNCE_MS);
  }
}
