// Records targets on a real page, changes the page, and counts what is found again.

import type { Session } from "../library.ts";
import { beginTrial } from "./changes.ts";
import { inPage, type Round } from "./rounds.ts";

export interface Tally {
  targets: number;
  /** Still there, and able to take a click. */
  there: number;
  found: number;
  /** Something else was reached, whether the target was there or not. */
  wrong: number;
  /** Passed over, since the page has them twice. */
  doubles: number;
}

const TARGETS_A_PAGE = 24;

/** Resolves to a line for each miss and each wrong hit. */
export async function tryPage(
  session: Session,
  url: string,
  seed: number,
  round: Round,
  tally: Tally,
): Promise<string[]> {
  await session.navigate({ url, timeout: 120 });
  const selectors = await inPage(session, `(window.trial = (${beginTrial})(${seed})).pick(${TARGETS_A_PAGE})`);
  const doubles = await inPage(session, "trial.doubles.length");
  const seek = await round(session, selectors);
  const isThere: boolean[] = await inPage(session, "trial.change()");
  const faults: string[] = [];
  for (const { index, hit, facts } of await seek()) {
    const isWrong = hit !== null && hit !== index;
    tally.targets++;
    tally.there += Number(isThere[index]);
    tally.found += Number(isThere[index] && hit === index);
    tally.wrong += Number(isWrong);
    if (isWrong || (isThere[index] && hit === null))
      faults.push(`${isWrong ? "wrong" : "missed"} ${url} seed ${seed} ${JSON.stringify(facts)}`);
  }
  tally.doubles += doubles;
  return faults;
}
