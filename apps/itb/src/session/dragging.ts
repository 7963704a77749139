import { Drag, type Point, type Spot } from "@itb/driver";
import type { Hit } from "../page/aiming.ts";
import { ItbError } from "../protocol/errors.ts";
import { placeInView, probe } from "./pointing.ts";
import type { Patience } from "./polling.ts";
import type { Session } from "./session.ts";
import { type Located, locate } from "./targets.ts";

export interface DragOptions {
  drag_to: string[];
  drop?: "before" | "after";
  page?: boolean;
  modifier?: string[];
}

const POINT = /^\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*$/;
/** A sortable list makes room while the pointer passes, which moves the item that it is aimed at. */
const MOST_CORRECTIONS = 3;

/** Every stop is found before the button goes down, so that a wrong one drops nothing. */
export async function findStops(
  session: Session,
  { drag_to, page }: DragOptions,
  patience: Patience,
): Promise<(Point | Located)[]> {
  const stops: (Point | Located)[] = [];
  for (const stop of drag_to) {
    const [, x, y] = POINT.exec(stop) ?? [];
    if (x !== undefined) stops.push(await placeInView(session, { x: Number(x), y: Number(y) }, page));
    else {
      const located = await locate(session, { id: stop }, patience);
      const { visible } = await located.view.call("describe", located.key);
      if (!visible)
        throw new ItbError("not_actionable", `${stop} is hidden.`, "Drag to something that shows, or to X,Y.");
      stops.push(located);
    }
  }
  return stops;
}

async function pointOn(stop: Located, drop: DragOptions["drop"]): Promise<Point> {
  const { view, key } = stop;
  const middleOf = async (): Promise<Point> => {
    if (drop) return (await view.refreshed()).toTop(await view.call("edgeOf", key, drop));
    const { x, y, width, height } = await view.call("describe", key);
    return (await view.refreshed()).toTop({ x: x + width / 2, y: y + height / 2 });
  };
  const point = await middleOf();
  const size = view.frame.tab.context.viewport ?? (await view.call("viewport"));
  const isInView = point.x >= 0 && point.y >= 0 && point.x < size.width && point.y < size.height;
  if (isInView && (await view.call("describe", key)).in_view) return point;
  await view.call("bringIntoView", key);
  return middleOf();
}

export async function dragThrough(
  session: Session,
  from: Spot,
  stops: (Point | Located)[],
  { drop, modifier }: DragOptions,
): Promise<Point & { target?: Hit }> {
  const drag = await Drag.begin(session.tab, from, modifier);
  let at: Point = from;
  let hit: Hit | undefined;
  let isTaken: boolean;
  try {
    for (const stop of stops) {
      const side = stop === stops.at(-1) ? drop : undefined;
      at = "key" in stop ? await pointOn(stop, side) : stop;
      await drag.moveTo(at);
      for (let corrections = 0; side && "key" in stop && corrections < MOST_CORRECTIONS; corrections++) {
        const now = await pointOn(stop, side);
        if (now.x === at.x && now.y === at.y) break;
        at = now;
        await drag.moveTo(at, 2);
      }
    }
    hit = (await probe(session.view, at)).hit;
  } finally {
    isTaken = await drag.release();
  }
  if (!isTaken)
    throw new ItbError(
      "not_actionable",
      `Nothing at ${at.x},${at.y} took the drop.`,
      "Drag to a place that takes one.",
    );
  return { x: at.x, y: at.y, target: hit };
}
