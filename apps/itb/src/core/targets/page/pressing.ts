// The page may still move between the last look at a target and the press. Such a press is stopped as it arrives.
import { lineOf } from "../../page/reader.ts";

const EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];
/** What does its work on the click, and not on the press. */
const NATIVE = "button,a[href],input,label,summary,[role=button],[role=checkbox],[onclick]";

interface Guard {
  listening: AbortController;
  missed: boolean;
  verdict: Promise<boolean>;
  decide(landed: boolean): void;
}

let guard: Guard | undefined;

/** A message that a field shows as it loses the focus may push a button away, which then never hears its click. */
function wasPushedAway(target: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  if (!Element.prototype.matches.call(target, NATIVE) || !target.checkVisibility()) return false;
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return x < left || x >= right || y < top || y >= bottom;
}

/** From outside, an event in a closed shadow root seems to be its host's. */
function hidesInClosedRoot(host: EventTarget | undefined, element: Element): boolean {
  const root = (host as Element | undefined)?.shadowRoot;
  return root?.mode === "closed" && lineOf(element).includes(root.host);
}

/** Lets the next press through only if it lands on the target, or on what lay under the pointer at the last look. */
export function guardPress(target: Element, under: Element): void {
  endPress();
  let decide: Guard["decide"] = () => {};
  const verdict = new Promise<boolean>((resolve) => {
    decide = resolve;
  });
  const own: Guard = { listening: new AbortController(), missed: false, verdict, decide };
  guard = own;
  let leftAField = false;
  const onEvent = (event: Event): void => {
    if (!event.isTrusted) return;
    const path = event.composedPath();
    const isBeside = !path.some((at) => at === target || at === under) && !hidesInClosedRoot(path[0], under);
    if (event.type === "pointerdown") own.missed ||= isBeside;
    if (event.type === "pointerup") own.missed ||= isBeside && leftAField && wasPushedAway(target, event as MouseEvent);
    if (own.missed) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (!own.missed && event.type !== "pointerup") return;
    own.decide(!own.missed);
    if (!own.missed) own.listening.abort();
  };
  const onLeave = (event: Event): void => {
    leftAField ||= (event.composedPath()[0] as Element).matches?.(":read-write,select") === true;
  };
  const [view, options] = [under.ownerDocument.defaultView, { capture: true, signal: own.listening.signal }];
  for (const type of EVENTS) view?.addEventListener(type, onEvent, options);
  view?.addEventListener("blur", onLeave, options);
}

/** Resolves when the button is let go, or the press is stopped. */
export function pressLands(): Promise<boolean> | boolean {
  return guard?.verdict ?? true;
}

/** False if a press was stopped. */
export function endPress(): boolean {
  const ended = guard;
  guard = undefined;
  ended?.listening.abort();
  ended?.decide(true);
  return !ended?.missed;
}
