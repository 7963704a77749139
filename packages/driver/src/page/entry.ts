import { activity, restsIn } from "./activity.ts";
import { announce, rememberRegions } from "./announcements.ts";
import { charactersAfterCaret, putCaretBeforeLast, selectText } from "./caret.ts";
import { findOptions, pickOptions } from "./choices.ts";
import { deepActiveElement, isFrame } from "./dom.ts";
import { carryDrag, dragOutcome, pauseDrag, watchDrag } from "./dragging.ts";
import { expose } from "./expose.ts";
import { beginTyping, commitField, focus, inspectField, readField } from "./fields.ts";
import { heldOrGone, hold } from "./handles.ts";
import { foldsSpaces, insertText } from "./inserting.ts";
import { type Intentions, takeIntentions, watchIntentions } from "./intentions.ts";
import { type Notice, takeNotices } from "./notices.ts";
import { setPickerValue } from "./pickers.ts";
import { tick, timers } from "./tick.ts";
import { watchValidity } from "./validity.ts";

const api = {
  beginTyping,
  carryDrag,
  charactersAfterCaret,
  commitField,
  pauseDrag,
  dragOutcome,
  findOptions,
  focus,
  foldsSpaces,
  hold,
  insertText,
  inspectField,
  pickOptions,
  putCaretBeforeLast,
  readField,
  restsIn,
  selectText,
  setPickerValue,
  tick,
  watchDrag: (): void => watchDrag(),
  address: (): string => location.href,
  isLoaded: (): boolean => document.readyState === "complete",
  stopLoading: (): void => window.stop(),

  async afterInput(): Promise<{ notices: Notice[]; intentions: Intentions; url: string }> {
    await tick();
    activity().discover();
    return { notices: takeNotices(), intentions: takeIntentions(), url: document.URL };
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

function watch(): void {
  activity().onChange = announce;
  activity().onRoot = (root) => {
    const owner = root.ownerDocument ?? root;
    if (owner === root && owner.defaultView) watchIntentions(owner.defaultView);
    if (owner === document) rememberRegions(root);
    watchValidity(root);
  };
  activity().start();
}

expose("driver", api);
timers();
// Watching the parser at work would only slow it.
if (document.readyState === "loading")
  window.addEventListener("DOMContentLoaded", watch, { once: true, capture: true });
else watch();
