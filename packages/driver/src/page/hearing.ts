// A prompt of the browser's own swallows input without a word. So each document notes when input last reached it.
import { deepActiveElement } from "./dom.ts";
import { timers } from "./tick.ts";

const PRESSES = ["pointerdown", "pointerup", "keydown", "keyup"];
/** What takes input that no listener of the document hears. */
const KEEPS_INPUT = "video,audio,embed,object,select,:disabled,input[type=color],input[type^=date],input[type=time]";

/** A new document cannot speak for what was sent before it came. */
let heardAt = performance.now();
let watched: Element | null = null;

function note(event: Event): void {
  if (event.isTrusted) heardAt = performance.now();
}

export function watchPresses(): void {
  for (const type of PRESSES) window.addEventListener(type, note, { capture: true, passive: true });
  watched = document.documentElement;
}

function cannotTell(): boolean {
  const isPlain = timers().work && /html|xml/.test(document.contentType);
  if (!isPlain) return window === top || document.hasFocus() || document.documentElement?.matches(":hover") === true;
  // A frame that an editor has written into may have lost its listeners unnoticed.
  const { ownerDocument } = deepActiveElement();
  const frame = ownerDocument === document ? null : ownerDocument.defaultView?.frameElement;
  if (frame && !/^https?:/.test((frame as HTMLIFrameElement).src)) return true;
  const hovered = Document.prototype.querySelector.call(document, `:is(${KEEPS_INPUT}):hover`);
  return hovered !== null || Element.prototype.matches.call(deepActiveElement(), KEEPS_INPUT);
}

/** How many milliseconds ago a button or key last reached this document; 0 if there is no telling. */
export function heardAgo(): number {
  // Writing into a document removes its listeners.
  if (watched !== document.documentElement) {
    watchPresses();
    return 0;
  }
  return cannotTell() ? 0 : performance.now() - heardAt;
}
