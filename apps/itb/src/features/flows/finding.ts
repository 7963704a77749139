// Waits for the one element that is clearly a flow's target.
import { setTimeout as sleep } from "node:timers/promises";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { type Located, unlessGone, type View } from "../../core/session/view.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Sought } from "./healing/fit.ts";
import { MARGIN } from "./healing/score.ts";
import { inWords } from "./model/format.ts";
import type { Match } from "./page/calls.ts";

export type Found = Located & Match;

/** The very target may still be on its way, so one in other words must stay the best for this long. */
const STEADY_MS = 500;

async function look(session: Session, target: Sought, explain = false): Promise<{ winner?: Found; nearest: Match[] }> {
  const [winners, nearest]: [Found[], Match[]] = [[], []];
  let isTied = false;
  const ask = (view: View) => unlessGone(view, view.call("matchFlowTarget", target, explain));
  for await (const view of session.view.andBelow()) {
    // A frame of another site is no place for a target that was the page's own.
    if (view.parent && target.hints && !target.hints.frames) break;
    const seen = await ask(view);
    if (seen?.winner) winners.push({ ...seen.winner, view });
    nearest.push(...(seen?.nearest ?? []));
    isTied ||= seen?.isTied === true;
  }
  const [best, second] = winners.sort((a, b) => b.score - a.score);
  return { winner: !isTied && best && (!second || best.score - second.score >= MARGIN) ? best : undefined, nearest };
}

/** Throws `diverged`, with the `candidates`, if the time runs out. */
export async function findTarget(session: Session, target: Sought, deadline: Deadline): Promise<Found> {
  let waited: string | undefined;
  do {
    session.tab.assertUsable();
    // While the page navigates, the answer is not yet known.
    const seen = await look(session, target).catch((error) =>
      error.code === "stale" ? undefined : Promise.reject(error),
    );
    const winner = seen?.winner;
    const isReworded = winner?.changed.some((sign) => /^(name|row|role)$/.test(sign));
    if (winner && (!isReworded || winner.id === waited || deadline.leftMs === 0)) return winner;
    waited = winner?.id;
    if (winner) await sleep(Math.min(STEADY_MS, deadline.leftMs));
  } while ((await deadline.pause()) || waited !== undefined);
  const { winner, nearest } = await look(session, target, true);
  if (winner) return winner;
  const candidates = nearest.map(({ id, text, context, doubt }) => ({
    id,
    text,
    context: context || undefined,
    doubt,
  }));
  const fit = candidates.filter(({ doubt }) => !doubt).length;
  const message =
    fit > 0 ? `It is not clear which element is the ${inWords(target)}.` : `Nothing is clearly the ${inWords(target)}.`;
  throw new ItbError("diverged", message, "", { candidates });
}
