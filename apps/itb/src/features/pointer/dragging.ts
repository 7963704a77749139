import { setTimeout as sleep } from "node:timers/promises";
import { Drag, type Point, type Spot, settle } from "@itb/driver";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { View } from "../../core/session/view.ts";
import type { Located } from "../../core/targets/locate.ts";
import type { Hit } from "../../core/targets/page/aiming.ts";
import { probe } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Landing } from "./page/landing.ts";
import type { Side } from "./page/sorting.ts";
import type { Stop } from "./stops.ts";

export interface DragOptions {
  drop?: Side;
  modifier?: string[];
  /** Seconds between the press and the first move, for what lifts only after a long press. */
  hold?: number;
}

export interface Dragged extends Point {
  target?: Hit;
  picked?: { id: string; text: string };
  landed?: string;
  unchanged?: true;
}

/** Where a drag begins. */
export interface Grip {
  spot: Spot;
  view: View;
  /** Of the target, if one was named. */
  key?: string;
}

/** A sortable list makes room while the pointer passes, which moves the item that it is aimed at. */
const MOST_CORRECTIONS = 3;
/** For an item to glide into its place. */
const LANDING_S = 1;

/** The middle of a stop, or one side of it, scrolled into view if need be. */
export async function pointOn(drag: Drag, { view, key }: Pick<Located, "view" | "key">, side?: Side): Promise<Point> {
  const measure = async (): Promise<Point> => {
    if (side) return (await view.refreshed()).toTop(await view.call("pointOfSlot", { key, side }));
    const { x, y, width, height } = await view.call("describe", key);
    return (await view.refreshed()).toTop({ x: x + width / 2, y: y + height / 2 });
  };
  const point = await measure();
  const size = view.frame.tab.context.viewport ?? (await view.call("viewport"));
  const isInView = point.x >= 0 && point.y >= 0 && point.x < size.width && point.y < size.height;
  if (isInView && (await view.call("isMiddleInView", key))) return point;
  await drag.lift();
  await view.call("scrollToMiddle", key);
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

/** `mayStay`: the page took the drop, and may make of it what it likes, short of another order. */
async function misplacement(
  { view, id }: Located,
  side: Side,
  mayStay: boolean,
  deadline: Deadline,
): Promise<string | undefined> {
  while (!view.frame.tab.obstacle) {
    const result = await view.call("sortingResult");
    if (result === "placed" || result === "unknown" || (result === "unmoved" && mayStay)) break;
    if (await deadline.pause()) continue;
    return result === "unmoved" ? "The list did not move the item" : `The item did not land ${side} ${id}`;
  }
  return undefined;
}

async function carry(
  call: Progress,
  from: Spot,
  stops: Stop[],
  neighbour: Located | undefined,
  options: DragOptions,
): Promise<{ at: Point; hit?: Hit; outcome: Awaited<ReturnType<Drag["release"]>> }> {
  const { session } = call;
  const drag = Drag.in(session.tab) ?? (await Drag.begin(session.tab, from, options.modifier));
  const placeOf = async (stop: Stop): Promise<Point> => ("key" in stop ? pointOn(drag, stop) : stop);
  try {
    await sleep((options.hold ?? 0) * 1000, undefined, { signal: call.signal });
    for (const stop of stops.slice(0, -1)) await drag.moveTo(await placeOf(stop));
    const at = neighbour ? await seekSlot(drag, neighbour.view, from) : await placeOf(stops.at(-1) ?? from);
    if (!neighbour) await drag.arriveAt(at);
    const { hit } = await probe(session.view, at);
    return { at, hit, outcome: await drag.release() };
  } finally {
    if (Drag.in(session.tab)) await drag.release();
  }
}

export function dropRefused({ x, y }: Point, picked: Dragged["picked"]): ItbError {
  const hint = "Drag to a place that takes one.";
  return new ItbError("not_actionable", `Nothing at ${x},${y} took the drop.`, hint, { picked });
}

/** Where the item came to rest, once the page has had its say. */
export async function landingAt(view: View, at: Point, stopKey?: string): Promise<Landing | undefined> {
  const { tab } = view.frame;
  // A dialog, or a new page, leaves nothing to ask.
  return settle(tab, LANDING_S * 1000)
    .then(() => view.call("landingOf", pointIn(view, at), stopKey))
    .catch((error) => (tab.obstacle || error.code === "stale" ? undefined : Promise.reject(error)));
}

/** A point of the top viewport, as a frame sees it. */
export const pointIn = (view: View, top: Point): Point =>
  view.parent ? view.fromParent(pointIn(view.parent, top)) : { x: top.x, y: top.y };

export async function dragThrough(
  call: Progress,
  { spot: from, view, key }: Grip,
  given: Stop[],
  options: DragOptions,
): Promise<Dragged> {
  const { session } = call;
  const { drop } = options;
  const picked = await view.call("pickUp", pointIn(view, from), key);
  let last = given.at(-1) ?? from;
  const neighbour = drop && "key" in last ? last : undefined;
  const isLocal = !("key" in last) || last.view.frame === view.frame;
  if ("key" in last && isLocal && !neighbour) last = { ...last, key: await view.call("dropAreaOf", last.key) };
  const stopKey = isLocal
    ? await view.call("noteDestination", "key" in last ? last.key : pointIn(view, last))
    : undefined;
  // A press and release on the spot would be a click.
  if (drop && neighbour && (await neighbour.view.call("beginSorting", pointIn(view, from), neighbour.key, drop))) {
    const { hit: target } = await probe(session.view, from);
    return { x: from.x, y: from.y, target, picked, landed: (await landingAt(view, from))?.place };
  }
  const { lastNumber } = session.journal;
  const { at, hit, outcome } = await carry(call, from, [...given.slice(0, -1), last], neighbour, options);
  if (outcome === "refused") throw dropRefused(at, picked);
  const { landed, place = landed, unchanged, fault } = (await landingAt(view, at, stopKey)) ?? {};
  const wasTaken =
    outcome === "dropped" ||
    session.journal
      .read("request", lastNumber)
      .some(({ value }) => value.method !== "GET" && (value.status ?? 500) < 400);
  const problem =
    drop && neighbour
      ? await misplacement(neighbour, drop, wasTaken, call.deadline(LANDING_S))
      : fault === "elsewhere"
        ? "The item went elsewhere than it was sent"
        : fault === "returned" && !wasTaken && "The item went back to its place";
  if (!problem) return { x: at.x, y: at.y, target: hit, picked, landed, unchanged };
  const hint = "Drag it on from there, perhaps by its handle or to X,Y. The list may also not take it.";
  throw new ItbError("not_kept", `${problem}${place ? `; it is ${place}` : ""}.`, hint, { picked, landed });
}
