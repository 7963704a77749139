// The page may still move between the last look at a target and the press. Such a press is stopped as it arrives.

const EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];

interface Guard {
  listening: AbortController;
  missed: boolean;
  verdict: Promise<boolean>;
  decide(landed: boolean): void;
}

let guard: Guard | undefined;

/** Lets the next press through only if it lands on the target, or on what lay under the pointer at the last look. */
export function guardPress(target: Element, under: Element): void {
  endPress();
  let decide: Guard["decide"] = () => {};
  const verdict = new Promise<boolean>((resolve) => {
    decide = resolve;
  });
  const own: Guard = { listening: new AbortController(), missed: false, verdict, decide };
  guard = own;
  const onEvent = (event: Event): void => {
    if (!event.isTrusted) return;
    if (!own.missed) {
      own.missed = event.type === "pointerdown" && !event.composedPath().some((at) => at === target || at === under);
      own.decide(!own.missed);
    }
    if (own.missed) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else own.listening.abort();
  };
  const options = { capture: true, signal: own.listening.signal };
  for (const type of EVENTS) under.ownerDocument.defaultView?.addEventListener(type, onEvent, options);
}

/** Resolves when the press arrives. */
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
