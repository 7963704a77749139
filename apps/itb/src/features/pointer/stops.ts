import type { Point } from "@itb/driver";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, locate, lookUp } from "../../core/targets/locate.ts";
import { placeInView } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";

/** A place that a drag passes, or ends at. */
export type Stop = Point | Located;

const PAIR = /^\s*([-+]?\d+(?:\.\d+)?)\s*,\s*([-+]?\d+(?:\.\d+)?)\s*$/;

export function parsePair(text: string): Point | undefined {
  const [, x, y] = PAIR.exec(text) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y) };
}

/** By its id, else by its whole text, since a place to drop on is often no control and so shows no id; else as a label. */
async function stopNamed(session: Session, name: string, deadline: Deadline): Promise<Located> {
  let found = await lookUp(session, { id: name });
  for (const plainText of found ? [] : [false, true]) {
    const named = await lookUp(session, { label: name }, plainText).catch(() => undefined);
    const text = named && (await named.view.call("describe", named.key)).text;
    if (text?.toLowerCase() === name.toLowerCase()) found ??= named;
  }
  if (!found) return locate(session, /^e\d+$/.test(name) ? { id: name } : { label: name }, deadline);
  await session.running?.noteTarget(found);
  return found;
}

/** Every stop is found before the button goes down, so that a wrong one drops nothing. */
export async function findStops(
  { session }: Progress,
  names: string[],
  fromPage: boolean | undefined,
  deadline: Deadline,
): Promise<Stop[]> {
  const stops: Stop[] = [];
  for (const name of names) {
    const point = parsePair(name);
    const stop = point ? await placeInView(session, point, fromPage) : await stopNamed(session, name, deadline);
    if ("key" in stop && !(await stop.view.call("isDrawn", stop.key)))
      throw new ItbError("not_actionable", `${name} is hidden.`, "Drag to something that shows, or to X,Y.");
    stops.push(stop);
  }
  return stops;
}
