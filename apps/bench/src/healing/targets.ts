// Clicks targets on a real page, changes the page, and replays each click. The page tells what was hit.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beginTrial } from "./changes.ts";
import { folder, itb, type Session } from "./library.ts";

export interface Tally {
  targets: number;
  /** Still there, and able to take a click. */
  there: number;
  found: number;
  /** A click reached something else, whether the target was there or not. */
  wrong: number;
  /** Passed over, since the page has them twice. */
  doubles: number;
}

const TARGETS_A_PAGE = 24;

export async function tryPage(
  session: Session,
  url: string,
  seed: number,
  tally: Tally,
  log: (line: string) => void,
): Promise<void> {
  const inPage = async (source: string) => (await session.eval({ source, timeout: 60 })).value;
  await session.navigate({ url });
  const selectors: string[] = await inPage(`(window.trial = (${beginTrial})(${seed})).pick(${TARGETS_A_PAGE})`);
  tally.doubles += await inPage("trial.doubles.length");
  const files = new Map<number, string>();
  for (const [index, selector] of selectors.entries()) {
    const clicked = await session.cursor({ selector, click: true, timeout: 0 }).catch(() => undefined);
    if ((await inPage("trial.takeHit()")) !== index || !clicked) continue;
    const [{ number }] = (await session.history({ limit: 1 })).steps;
    const output = join(folder, `${index}.json`);
    await itb.saveFlow(session, { output, from: number });
    // Without its first step, which would load the page afresh.
    const flow = JSON.parse(readFileSync(output, "utf8"));
    writeFileSync(output, JSON.stringify({ ...flow, steps: [{ ...flow.steps[1], effect: undefined }] }));
    files.set(index, output);
  }
  const isThere: boolean[] = await inPage("trial.change()");
  for (const [index, file] of files) {
    const outcome = await itb
      .replay(file, { session, timeout: 0 })
      .catch((error) => (error.code === "diverged" ? error : Promise.reject(error)));
    const hit = await inPage("trial.takeHit()");
    const isWrong = hit !== null && hit !== index;
    tally.targets++;
    tally.there += Number(isThere[index]);
    tally.found += Number(isThere[index] && hit === index);
    tally.wrong += Number(isWrong);
    if (isWrong || (isThere[index] && hit === null)) {
      const { target } = JSON.parse(readFileSync(file, "utf8")).steps[0];
      log(
        `${isWrong ? "wrong" : "missed"} ${url} ${JSON.stringify([target, outcome.reason, outcome.healed ?? outcome.candidates?.slice(0, 2)])}`,
      );
    }
  }
}
