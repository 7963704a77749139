// A prompt of the browser's own swallows input without a word. So each document notes when input last reached it.
import { deepActiveElement } from "./dom.ts";
import { timers } from "./tick.ts";

const PRESSES = ["pointerdown", "pointerup", "keydown", "keyup"];
/** What takes input that no listener of the document hears. */
const KEEPS_INPUT = "video,audio,embed,object,select,:disabled,input[type=color],input[type^=date],input[type=time]";

let heardAt = 0;
/** By their root elements, for writing into a document replaces that, and removes its listeners. */
const watched = new WeakSet<Node>();

function note(event: Event): void {
  if (event.isTrusted) heardAt = performance.now();
}

/** Also in same-origin frames, where an editor may write at any time. */
export function watchPresses(view: Window = window): void {
  try {
    const root = view.document.documentElement ?? view.document;
    // A new document cannot speak for what was sent before it came.
    if (!watched.has(root)) heardAt = performance.now();
    watched.add(root);
    for (const type of PRESSES) view.addEventListener(type, note, { capture: true, passive: true });
    for (let index = 0; index < view.length; index++) watchPresses(view[index]);
  } catch {
    // A cross-origin frame keeps to itself.
  }
}

function cannotTell(): boolean {
  const isPlain = timers().work && /html|xml/.test(document.contentType);
  if (!isPlain) return window === top || document.hasFocus() || document.documentElement?.matches(":hover") === true;
  const hovered = Document.prototype.querySelector.call(document, `:is(${KEEPS_INPUT}):hover`);
  return hovered !== null || Element.prototype.matches.call(deepActiveElement(), KEEPS_INPUT);
}

/** Whether the parent's `watchPresses` reaches this frame, which it does not in a shadow root. */
function isWatchedFromAbove(): boolean {
  const owner = window.frameElement;
  return owner !== null && owner.getRootNode() === owner.ownerDocument;
}

/** How many milliseconds ago a button or key last reached this document; 0 if there is no telling. */
export function heardAgo(): number {
  if (!isWatchedFromAbove()) watchPresses();
  return cannotTell() ? 0 : performance.now() - heardAt;
}
