import { activity, restsIn } from "./activity.ts";
import { announce, rememberRegions } from "./announcements.ts";
import { charactersAfterCaret, codeEditorAt, putCaretBeforeLast, selectText, textToSelectIn } from "./caret.ts";
import { findOptions, pickOptions } from "./choices.ts";
import { copySelected, offerPaste, watchCopies, writeClipboard } from "./clipboard.ts";
import { drawnState } from "./code-editors.ts";
import { deepActiveElement, isFrame } from "./dom.ts";
import { carryDrag, dragOutcome, pauseDrag, watchDrag } from "./dragging.ts";
import { dropSoFar, endDrop, watchDrop } from "./dropping.ts";
import { expose } from "./expose.ts";
import { beginTyping, commitField, focus, inspectField, readField } from "./fields.ts";
import { heldOrGone, hold } from "./handles.ts";
import { heardAgo, watchPresses } from "./hearing.ts";
import { foldsSpaces, insertConfined, insertLines, insertText } from "./inserting.ts";
import { type Intentions, takeIntentions, watchIntentions } from "./intentions.ts";
import { type Notice, takeNotices } from "./notices.ts";
import { setPickerValue } from "./pickers.ts";
import { expectFiles, watchPrompts } from "./prompts.ts";
import { tick, timers } from "./tick.ts";
import { noteLastEdit, watchEdits } from "./typed.ts";
import { isEditing, isInKeyCatcher, wasTaken, watchUptake } from "./uptake.ts";
import { watchValidity } from "./validity.ts";

const api = {
  beginTyping,
  carryDrag,
  charactersAfterCaret,
  codeEditorAt,
  commitField,
  copySelected,
  dragOutcome,
  drawnState,
  dropSoFar,
  endDrop,
  expectFiles,
  findOptions,
  focus,
  foldsSpaces,
  heardAgo,
  hold,
  insertConfined,
  insertLines,
  insertText,
  inspectField,
  isEditing,
  isInKeyCatcher,
  offerPaste,
  pauseDrag,
  pickOptions,
  putCaretBeforeLast,
  readField,
  selectText,
  setPickerValue,
  textToSelectIn,
  tick,
  wasTaken,
  watchDrop,
  watchUptake,
  writeClipboard,
  watchDrag: (): void => watchDrag(),
  address: (): string => location.href,
  title: (): string => Reflect.get(Document.prototype, "title", document),
  isLoaded: (): boolean => document.readyState === "complete",
  stopLoading: (): void => window.stop(),

  async afterInput(): Promise<{ notices: Notice[]; intentions: Intentions; url: string; heardAgo: number }> {
    await tick();
    activity().discover();
    noteLastEdit();
    return { notices: takeNotices(), intentions: takeIntentions(), url: document.URL, heardAgo: heardAgo() };
  },

  restsIn(): number {
    watchPresses();
    return restsIn();
  },

  takeFocus(): boolean {
    const hasFocus = (): boolean => Document.prototype.hasFocus.call(document);
    if (!hasFocus()) window.focus();
    return hasFocus();
  },

  focused(): { key: string; isFrame: boolean } {
    const active = deepActiveElement();
    return { key: hold(active), isFrame: isFrame(active) };
  },

  /** Returned as they are, not as JSON, so that the protocol names them. */
  reveal(key: string, which: "owner" | "content"): unknown[] {
    const element = heldOrGone(key);
    if (!element) return [];
    return [
      element,
      which === "owner" ? element.ownerDocument.defaultView : (element as HTMLIFrameElement).contentWindow,
    ];
  },
};

export type DriverPageApi = typeof api;

function listenFirst(): void {
  watchPresses();
  watchCopies();
  watchPrompts();
}

function watch(): void {
  // Again, for a script that has written into the document has removed them.
  listenFirst();
  activity().onChange = announce;
  activity().onRoot = (root) => {
    const owner = root.ownerDocument ?? root;
    if (owner === root && owner.defaultView) {
      watchIntentions(owner.defaultView);
      watchEdits(owner.defaultView);
    }
    if (owner === document) rememberRegions(root);
    watchValidity(root);
  };
  activity().start();
}

expose("driver", api);
timers();
// Ahead of the page's own listeners, which could stop these events.
listenFirst();
// Watching the parser at work would only slow it.
if (document.readyState === "loading")
  window.addEventListener("DOMContentLoaded", watch, { once: true, capture: true });
else watch();
