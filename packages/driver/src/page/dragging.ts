import { isFiniteAndRunning } from "./activity.ts";
import { isFrame } from "./dom.ts";
import { tick, timers } from "./tick.ts";

interface HtmlDrag {
  source: Element;
  start: DragEvent;
  data: DataTransfer;
  over?: Element;
  accepted: boolean;
  dropped: boolean;
  /** Whether the page rearranged itself meanwhile, as a sortable list does without any drop. */
  place: [Node | null, Node | null];
}

const LOOK_INTERVAL_MS = 60;
const LONGEST_SLIDE_MS = 700;

let drag: HtmlDrag | undefined;
let isCarrying = false;

/** The page's own data can be read only during its dragstart, so it is copied then. */
function copyData(event: DragEvent): void {
  if (!drag || !event.dataTransfer) return;
  for (const type of event.dataTransfer.types) drag.data.setData(type, event.dataTransfer.getData(type));
  drag.data.effectAllowed = event.dataTransfer.effectAllowed;
}

function onStart(event: DragEvent): void {
  const source = event.composedPath()[0] as Element;
  if (!event.isTrusted || source.nodeType !== Node.ELEMENT_NODE) return;
  const place: HtmlDrag["place"] = [source.parentNode, source.nextSibling];
  drag = { source, start: event, data: new DataTransfer(), accepted: false, dropped: false, place };
  // On every node of the path, since a listener may stop the event.
  for (const node of event.composedPath())
    node.addEventListener("dragstart", copyData as EventListener, { once: true });
}

function onDrop(): void {
  if (drag) drag.dropped = true;
}

function notePointer({ type, buttons }: MouseEvent): void {
  isCarrying = type === "pointermove" && buttons > 0;
}

/** While an item is carried, a sortable list announces each place that it passes. Only the drop is news. */
export const isCarried = (): boolean => isCarrying;

export function watchDrag(view: Window = window): void {
  drag = undefined;
  try {
    view.addEventListener("dragstart", onStart, true);
    view.addEventListener("drop", onDrop, true);
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      view.addEventListener(type, notePointer, true);
    for (let index = 0; index < view.length; index++) watchDrag(view[index]);
  } catch {
    // A cross-origin frame keeps to itself.
  }
}

/** The innermost element at a point, and that point in its own frame. */
export function elementUnder(
  x: number,
  y: number,
  root: Document | ShadowRoot = document,
): { element?: Element; x: number; y: number } {
  const element = root.elementFromPoint(x, y) ?? undefined;
  if (element?.shadowRoot && element.shadowRoot !== root) return elementUnder(x, y, element.shadowRoot);
  if (!element || !isFrame(element) || !element.contentDocument) return { element, x, y };
  const { left, top } = element.getBoundingClientRect();
  return elementUnder(x - left - element.clientLeft, y - top - element.clientTop, element.contentDocument);
}

/** Sends the events of an HTML drag that the browser leaves out. */
export async function carryDrag(point: { x: number; y: number }, drop: boolean): Promise<void> {
  await tick();
  if (!drag || drag.start.defaultPrevented || drag.dropped) return;
  const { element, x, y } = elementUnder(point.x, point.y);
  const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y, dataTransfer: drag.data };
  const isTaken = (target: Element | undefined, type: string): boolean =>
    target?.dispatchEvent(new DragEvent(type, init)) === false;
  isTaken(drag.source, "drag");
  if (element !== drag.over) {
    isTaken(element, "dragenter");
    isTaken(drag.over, "dragleave");
    drag.over = element;
  }
  drag.accepted = isTaken(element, "dragover");
  if (!drop) return;
  isTaken(element, drag.accepted ? "drop" : "dragleave");
  isTaken(drag.source, "dragend");
}

/** "released" is the end of a drag by pointer events, of which only the page knows the effect. */
export type DragOutcome = "dropped" | "refused" | "released";

export async function dragOutcome(): Promise<DragOutcome> {
  await tick();
  if (!drag || drag.start.defaultPrevented) return "released";
  const stayed = drag.source.parentNode === drag.place[0] && drag.source.nextSibling === drag.place[1];
  return stayed && !drag.dropped ? "refused" : "dropped";
}

/** Sortable lists look at the pointer some 20 times a second, and ignore items that are still sliding. */
export async function pauseDrag(): Promise<void> {
  if (!timers().work) return;
  const deadline = performance.now() + LONGEST_SLIDE_MS;
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL_MS));
  await pause();
  while (Document.prototype.getAnimations.call(document).some(isFiniteAndRunning) && performance.now() < deadline)
    await pause();
}
