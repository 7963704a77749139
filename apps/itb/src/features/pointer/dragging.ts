import { Drag, type Point, type Spot } from "@itb/driver";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import type { View } from "../../core/session/view.ts";
import { type Located, locate, lookUp } from "../../core/targets/locate.ts";
import type { Hit } from "../../core/targets/page/aiming.ts";
import { placeInView, probe } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Side } from "./page/sorting.ts";

export interface DragOptions {
  drag_to: string[];
  drop?: Side;
  page?: boolean;
  modifier?: string[];
}

const POINT = /^\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*$/;
/** A sortable list makes room while the pointer passes, which moves the item that it is aimed at. */
const MOST_CORRECTIONS = 3;
/** For an item to glide into its place. */
const LANDING_S = 1;

/** By its id, else by its whole text, since a place to drop on is often no control and so shows no id. */
async function stopNamed(session: Session, name: string, deadline: Deadline): Promise<Located> {
  const byId = await lookUp(session, { id: name });
  if (byId) return byId;
  for (const plainText of [false, true]) {
    const found = await lookUp(session, { label: name }, plainText).catch(() => undefined);
    const text = found && (await found.view.call("describe", found.key)).text;
    if (found && text?.toLowerCase() === name.toLowerCase()) return found;
  }
  return locate(session, { id: name }, deadline);
}

/** Every stop is found before the button goes down, so that a wrong one drops nothing. */
export async function findStops(
  session: Session,
  { drag_to, page }: DragOptions,
  deadline: Deadline,
): Promise<(Point | Located)[]> {
  const stops: (Point | Located)[] = [];
  for (const stop of drag_to) {
    const [, x, y] = POINT.exec(stop) ?? [];
    if (x !== undefined) stops.push(await placeInView(session, { x: Number(x), y: Number(y) }, page));
    else {
      const located = await stopNamed(session, stop, deadline);
      const { visible } = await located.view.call("describe", located.key);
      if (!visible)
        throw new ItbError("not_actionable", `${stop} is hidden.`, "Drag to something that shows, or to X,Y.");
      stops.push(located);
    }
  }
  return stops;
}

/** The middle of a stop, or one side of it, scrolled into view if need be. */
async function pointOn(drag: Drag, { view, key }: Pick<Located, "view" | "key">, side?: Side): Promise<Point> {
  const measure = async (): Promise<Point> => {
    if (side) return (await view.refreshed()).toTop(await view.call("pointOfSlot", { key, side }));
    const { x, y, width, height } = await view.call("describe", key);
    return (await view.refreshed()).toTop({ x: x + width / 2, y: y + height / 2 });
  };
  const point = await measure();
  const size = view.frame.tab.context.viewport ?? (await view.call("viewport"));
  const isInView = point.x >= 0 && point.y >= 0 && point.x < size.width && point.y < size.height;
  if (isInView && (await view.call("describe", key)).in_view) return point;
  await drag.lift();
  await view.call("bringIntoView", key);
  return measure();
}

/** Follows a list that rearranges itself under the pointer, until the gap is in the right place. */
async function seekSlot(drag: Drag, view: View, from: Point): Promise<Point> {
  let at = from;
  for (let moves = 0; moves <= MOST_CORRECTIONS; moves++) {
    const slot = await view.call("nextSlot", moves === 0);
    const next = slot && (await pointOn(drag, { view, key: slot.key }, slot.side));
    if (!next || (next.x === at.x && next.y === at.y)) break;
    at = next;
    await drag.arriveAt(at);
  }
  return at;
}

/** `dropped`: the page took an HTML drop, and may make of it what it likes, short of another order. */
async function checkPlace({ view, id }: Located, side: Side, dropped: boolean, signal: AbortSignal): Promise<void> {
  const deadline = new Deadline(LANDING_S, { signal });
  while (!view.frame.tab.obstacle) {
    const result = await view.call("sortingResult");
    if (result === "placed" || result === "unknown" || (result === "unmoved" && dropped)) return;
    if (await deadline.pause()) continue;
    const message = result === "unmoved" ? "The list did not move the item." : `The item did not land ${side} ${id}.`;
    throw new ItbError("not_kept", message, "Take a snapshot. The item may need dragging by its handle, or to X,Y.");
  }
}

export async function dragThrough(
  session: Session,
  from: Spot,
  stops: (Point | Located)[],
  { drop, modifier }: DragOptions,
  signal: AbortSignal,
): Promise<Point & { target?: Hit }> {
  const last = stops.at(-1) ?? from;
  const neighbour = drop && "key" in last ? last : undefined;
  if (drop && neighbour) {
    const grip = { x: (from.inner ?? from).x, y: (from.inner ?? from).y };
    // A press and release on the spot would be a click.
    const isPlaced = await neighbour.view.call("beginSorting", grip, neighbour.key, drop);
    if (isPlaced) return { x: from.x, y: from.y, target: (await probe(session.view, from)).hit };
  }
  const placeOf = async (stop: Point | Located): Promise<Point> => ("key" in stop ? pointOn(drag, stop) : stop);
  const drag = await Drag.begin(session.tab, from, modifier);
  let at: Point;
  let hit: Hit | undefined;
  let outcome: Awaited<ReturnType<Drag["release"]>>;
  try {
    for (const stop of stops.slice(0, -1)) await drag.moveTo(await placeOf(stop));
    at = neighbour ? await seekSlot(drag, neighbour.view, from) : await placeOf(last);
    if (!neighbour) await drag.arriveAt(at);
    hit = (await probe(session.view, at)).hit;
  } finally {
    outcome = await drag.release();
  }
  if (outcome === "refused") {
    throw new ItbError(
      "not_actionable",
      `Nothing at ${at.x},${at.y} took the drop.`,
      "Drag to a place that takes one.",
    );
  }
  if (drop && neighbour) await checkPlace(neighbour, drop, outcome === "dropped", signal);
  return { x: at.x, y: at.y, target: hit };
}
