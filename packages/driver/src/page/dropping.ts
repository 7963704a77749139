// A drop of files from outside the browser. One that the page does not take would make the browser open the file.
import { elementUnder } from "./dragging.ts";
import { tick } from "./tick.ts";

/** `byPart`: a part of the page took it. A whole page often cancels every drop only so that no file is opened. */
interface Drop {
  allowed: boolean;
  taken: boolean;
  byPart: boolean;
  changed: boolean;
}

let drop: Drop = { allowed: false, taken: false, byPart: false, changed: false };
let watching = new AbortController();

export function watchDrop({ x, y }: { x: number; y: number }): void {
  endDrop();
  watching = new AbortController();
  const own: Drop = { allowed: false, taken: false, byPart: false, changed: false };
  drop = own;
  const { signal } = watching;
  const page = elementUnder(x, y).element?.ownerDocument ?? document;
  const onOver = (event: Event): void => {
    void tick().then(() => Object.assign(own, { allowed: event.defaultPrevented }));
  };
  const onDrop = (event: Event): void => {
    const path = event.composedPath();
    const read = ({ currentTarget: node }: Event): void => {
      own.taken ||= event.defaultPrevented;
      own.byPart ||= event.defaultPrevented && path.indexOf(node as EventTarget) < path.indexOf(page.body);
      if (node === path.at(-1)) event.preventDefault();
    };
    for (const node of path) node.addEventListener("drop", read, { signal });
    const observer = new MutationObserver(() => Object.assign(own, { changed: true }));
    observer.observe(page, { subtree: true, childList: true, characterData: true });
    signal.addEventListener("abort", () => observer.disconnect());
  };
  page.defaultView?.addEventListener("dragover", onOver, { capture: true, signal });
  page.defaultView?.addEventListener("drop", onDrop, { capture: true, signal });
}

export async function dropSoFar(): Promise<Drop> {
  await tick();
  return drop;
}

export function endDrop(): void {
  watching.abort();
}
