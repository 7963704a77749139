// Whether anything took keys that went to no field, and so cannot be read back.
import { deepActiveElement } from "./dom.ts";
import { kindOf } from "./field-kinds.ts";
import { tick } from "./tick.ts";

const EVENTS = ["keydown", "keypress", "beforeinput", "input", "paste"];

let watching: { events: Event[]; changed: boolean; stop(): void } | undefined;

export function watchUptake(): void {
  watching?.stop();
  const focused = deepActiveElement();
  const listening = new AbortController();
  const observer = new MutationObserver(() => {
    own.changed = true;
    observer.disconnect();
  });
  const stop = (): void => {
    listening.abort();
    observer.disconnect();
  };
  const own = { events: [] as Event[], changed: false, stop };
  watching = own;
  const hear = (event: Event): void => {
    if (own.events.length < 100) own.events.push(event);
  };
  for (const type of EVENTS)
    focused.ownerDocument.defaultView?.addEventListener(type, hear, { capture: true, signal: listening.signal });
  for (const root of new Set([focused.ownerDocument, focused.getRootNode()]))
    observer.observe(root, { subtree: true, childList: true, characterData: true });
}

/** A script has claimed a key, text has gone into a field, or the page's content has changed. */
export async function wasTaken(): Promise<boolean> {
  await tick();
  // A new document has come.
  if (!watching) return true;
  const isTaken = watching.changed || watching.events.some((event) => event.defaultPrevented || event.type === "input");
  if (isTaken) watching.stop();
  return isTaken;
}

/** Whether a field that shows has the focus, as when a cell has opened its editor. */
export function isEditing(): boolean {
  const kind = kindOf(deepActiveElement());
  return kind !== undefined && kind !== "keys";
}

export const isInKeyCatcher = (): boolean => kindOf(deepActiveElement()) === "keys";
