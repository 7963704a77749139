import type { remote } from "webdriver";
import { DriverError } from "../common/error.ts";
import type { Frame } from "../core/frame.ts";
import type { Keyboard } from "../core/input-devices.ts";
import { driverScript } from "../core/page-script.ts";
import type { Tab } from "../core/tab.ts";
import { withOwnClipboard } from "./clipboard.ts";
import { chordOn, KEYS } from "./keys.ts";
import { DEBOUNCE_MS, perform, REACTION_MS } from "./perform.ts";

/** Longer text is inserted at once, for a key takes milliseconds. Its last character is still a key. */
const MOST_KEYS = 48;
/** Inserted as text, more lines take time by the square of their number. */
const MOST_LINES = 150;
/** An editor redraws for each line, and a page that is long about one call counts as hung. */
const INSERTING_MS = 1000;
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

function isPaste(keys: string[]): boolean {
  const has = (...any: string[]): boolean => any.some((key) => keys.includes(key));
  return (has(KEYS.Control, KEYS.Meta) && has("v", "V")) || (has(KEYS.Shift) && has(KEYS.Insert));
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
  /** Their names, by their code points. */
  readonly #held = new Map<string, string>();

  /** @internal */
  constructor(tab: Tab) {
    this.#tab = tab;
  }

  get held(): string[] {
    return [...this.#held.values()];
  }

  async press(chord: string, frame: Frame = this.#tab.top, times = 1): Promise<void> {
    const edits = /^(.|Backspace|Delete|Space)$|\+[vxz]$/i.test(chord);
    const keys = this.#keysOf(chord);
    const once = strokes(keys.filter((key) => key === keys.at(-1) || !this.#held.has(key)));
    const send = async (): Promise<void> => {
      for (let left = times; left > 0; left -= MOST_KEYS) {
        const actions = Array.from({ length: Math.min(left, MOST_KEYS) }, () => once).flat();
        await this.#send(frame, actions, edits ? DEBOUNCE_MS : REACTION_MS);
      }
    };
    this.#held.delete(keys.at(-1) ?? "");
    await (isPaste([...this.#held.keys(), ...keys]) ? withOwnClipboard(frame, send) : send());
  }

  async down(chord: string, frame: Frame = this.#tab.top): Promise<void> {
    const [keys, names] = [this.#keysOf(chord), chord.split(/\+(?!$)/)];
    const actions = keys.map((value) => ({ type: "keyDown", value }) as const);
    const send = (): Promise<void> => this.#send(frame, actions, DEBOUNCE_MS);
    await (isPaste([...this.#held.keys(), ...keys]) ? withOwnClipboard(frame, send) : send());
    for (const [index, key] of keys.entries()) this.#held.set(key, names[index] ?? key);
  }

  async up(chord: string, frame: Frame = this.#tab.top): Promise<void> {
    const keys = this.#keysOf(chord).toReversed();
    if (!keys.some((key) => this.#held.has(key))) {
      const hint = this.held.length > 0 ? `These are down: ${this.held.join(", ")}` : "No key is down.";
      throw new DriverError("not_actionable", `${chord} is not down.`, hint);
    }
    const actions = keys.map((value) => ({ type: "keyUp", value }) as const);
    await this.#send(frame, actions, REACTION_MS);
    for (const key of keys) this.#held.delete(key);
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
      else if (!(await this.#insertMany(run.text, frame))) await this.#insert(run.text, frame);
    }
  }

  /** Types into an editor without setting off what it does on a key: closing brackets, indenting, making lists. */
  async typeVerbatim(text: string, frame: Frame): Promise<void> {
    // Plain words go by keys, for a mention or a slash command listens to them.
    if (PLAIN_WORDS.test(text)) return this.type(text, frame);
    if (await this.#insertMany(text, frame)) return;
    // Chromium misplaces the caret after inserting several paragraphs.
    const losesCaret = text.includes("\n") && this.#tab.context.browser.kind === "chromium";
    const following = losesCaret ? await frame.call(driverScript, "charactersAfterCaret") : undefined;
    await this.#insert(await this.#withLastingSpaces(text, frame), frame);
    if (following !== undefined) await frame.call(driverScript, "putCaretBeforeLast", following);
  }

  #keysOf(chord: string): string[] {
    return chordOn(chord, this.#tab.context.browser.isOnMac);
  }

  /** Chromium keeps a run of spaces from folding into one only if they come by keys. */
  async #withLastingSpaces(text: string, frame: Frame): Promise<string> {
    const isAtRisk = text.includes("  ") && this.#tab.context.browser.kind === "chromium";
    return isAtRisk && (await frame.call(driverScript, "foldsSpaces")) ? text.replaceAll("  ", "\u00A0 ") : text;
  }

  #send(frame: Frame, actions: remote.InputKeySourceAction[], debounceMs: number): Promise<void> {
    return perform(frame, [{ type: "key", id: "keyboard", actions }], debounceMs);
  }

  /** False if the lines are few, or cannot go in as one edit. */
  async #insertMany(text: string, frame: Frame): Promise<boolean> {
    if (text.split("\n", MOST_LINES + 1).length <= MOST_LINES) return false;
    this.#tab.noteInput();
    const isDone = await frame.call(driverScript, "insertLines", text, this.#tab.context.browser.kind === "chromium");
    this.#tab.noteCause(DEBOUNCE_MS);
    return isDone;
  }

  async #insert(text: string, frame: Frame): Promise<void> {
    const tab = this.#tab;
    tab.noteInput();
    // In Chromium execCommand fires no beforeinput, on which rich editors depend.
    if (tab.context.browser.kind === "chromium") await tab.ask(() => tab.devTools("Input.insertText", { text }));
    else for (let rest = text; rest !== ""; ) rest = await frame.call(driverScript, "insertText", rest, INSERTING_MS);
    tab.noteInput(DEBOUNCE_MS);
  }
}
