// Two ways to record a trial's targets and to seek them again. Both expect `trial` in the page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { folder, itb, type Session } from "../library.ts";

export interface Sought {
  /** Which of the trial's targets it is. */
  index: number;
  /** What was reached: the index of a target, -1 for anything else, or null for nothing. */
  hit: number | null;
  /** The recorded target and the verdicts, for whoever looks into a miss. */
  facts: unknown[];
}

/** Records the targets. What it returns seeks them, once the page has changed. */
export type Round = (session: Session, selectors: string[]) => Promise<() => Promise<Sought[]>>;

export const inPage = async (session: Session, source: string) => (await session.eval({ source, timeout: 120 })).value;

/** As a user does it: a click, `flow save` and `replay`. The page tells what was hit. */
export const byReplay: Round = async (session, selectors) => {
  const output = join(folder, `${session.id}.json`);
  const flows = new Map<number, { steps: [{ target: unknown }] }>();
  for (const [index, selector] of selectors.entries()) {
    const clicked = await session.cursor({ selector, click: true, timeout: 0 }).catch(() => undefined);
    if ((await inPage(session, "trial.takeHit()")) !== index || !clicked) continue;
    const [{ number }] = (await session.history({ limit: 1 })).steps;
    await itb.saveFlow(session, { output, from: number });
    // Without its first step, which would load the page afresh.
    const flow = JSON.parse(readFileSync(output, "utf8"));
    flows.set(index, { ...flow, steps: [{ ...flow.steps[1], effect: undefined }] });
  }
  return async () => {
    const sought: Sought[] = [];
    for (const [index, flow] of flows) {
      writeFileSync(output, JSON.stringify(flow));
      const { reason, healed, candidates } = await itb
        .replay(output, { session, timeout: 0 })
        .catch((error) => (error.code === "diverged" ? error : Promise.reject(error)));
      const facts = [flow.steps[0].target, reason, healed ?? candidates?.slice(0, 2)];
      const [hit, reached] = await inPage(session, "[trial.takeHit(), trial.lastReached]");
      sought.push({ index, hit, facts: hit === null ? facts : [...facts, reached] });
    }
    return sought;
  };
};

const HEALER = `
  import { winnerOf } from "./healing/score.ts";
  import { describeElement } from "./page/describe.ts";
  import { judgeAll } from "./page/match.ts";
  import { allSigns } from "./page/signs.ts";
  const recorded = trial.targets.map((element) => JSON.stringify(describeElement(element).target));
  window.seek = () => recorded.map((json, index) => {
    const target = JSON.parse(json);
    const judged = judgeAll(target);
    const winner = winnerOf(target, judged);
    const hit = winner ? trial.targets.findIndex((each) => each.contains(winner.element)) : null;
    const own = trial.targets[index];
    const verdicts = judged
      .filter(({ element, doubt }) => element === own || !doubt)
      .map(({ element, score, doubt }) => ({ isOwn: element === own, score, doubt }));
    const shown = winner?.element ?? own;
    return { index, hit, facts: hit === index ? [] : [target, verdicts, shown.isConnected && allSigns(shown)] };
  });`;
let healer: string | undefined;

/** Runs the app's own page code from its source, and clicks nothing. It needs no build, and a tenth of the time. */
export const byJudging: Round = async (session) => {
  const resolveDir = fileURLToPath(new URL("../../../itb/src/features/flows", import.meta.url));
  const options = { bundle: true, minify: true, write: false as const, conditions: ["@itb/source"] };
  healer ??= buildSync({ ...options, stdin: { contents: HEALER, resolveDir } }).outputFiles[0]?.text;
  await inPage(session, `${healer}; 0`);
  return async () => JSON.parse(await inPage(session, "JSON.stringify(seek())"));
};
