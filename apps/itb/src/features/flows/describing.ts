// Asks the page, in whichever frame, to describe an element or what lies at a point.
import type { Point } from "@itb/driver";
import type { Progress } from "../../core/session/progress.ts";
import type { Located, View } from "../../core/session/view.ts";
import { placeInView, probe } from "../../core/targets/pointing.ts";
import { framesTo, glance } from "./observing.ts";
import type { Described } from "./page/describe.ts";

export interface Noted extends Pick<Located, "view" | "key"> {
  id?: string;
  described?: Described;
}

async function inFrames<Found extends Described | undefined>(view: View, described: Found): Promise<Found> {
  const hints = described?.target.hints;
  if (hints && view.parent) hints.frames = [...(await framesTo(view)), ...(hints.frames ?? [])];
  return described;
}

export const describeLocated = ({ view, key }: Pick<Located, "view" | "key">): Promise<Described | undefined> =>
  glance(view, async () => inFrames(view, await view.call("describeFlowTarget", key)));

export function describePoint({ session, args }: Progress, given: Point): Promise<Noted | undefined> {
  return glance(session.view, async () => {
    const { spot } = await probe(session.view, await placeInView(session, given, args.page === true));
    for await (const view of session.view.andBelow()) {
      if (spot.inner && view.frame !== spot.inner.frame) continue;
      const { x, y } = spot.inner ?? spot;
      const described = await inFrames(view, await view.call("describeFlowPoint", { x, y }));
      return described && { view, key: described.key, described };
    }
    return undefined;
  });
}
