import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHANGE_DOM, type Contender, turnAbout } from "./timing.ts";
import { type Place, run } from "./tool.ts";
import { ITB, itb, itbOverMcp } from "./tools.ts";

/** Two times in milliseconds, of which the second should be at most `target` times the first, or so much more. */
export interface Limit {
  name: string;
  base: number;
  value: number;
  target: number;
  unit: "times" | "ms more";
}

const AT_REST_MS = 300;

async function trivialCalls(place: Place, rounds: number): Promise<Limit[]> {
  const launcher = createRequire(new URL("../../../../package.json", import.meta.url)).resolve("deno/bin.cjs");
  const deno = (await run(place, process.execPath, launcher, "eval", "console.log(Deno.execPath())")).trim();
  const empty = join(place.cwd, "empty.js");
  writeFileSync(empty, "");
  const session = itb(place, "chromium");
  await session.start("about:blank");
  try {
    const limits: Limit[] = [];
    for (const [name, program, ...flags] of [
      ["Node", process.execPath],
      ["Deno", deno, "run", "-A"],
    ] as [string, string, ...string[]][]) {
      const times = await turnAbout(rounds * 6, {
        base: { work: () => run(place, program, ...flags, empty) },
        value: { work: () => run(place, program, ...flags, ITB, "eval", "chromium", "1") },
      });
      limits.push({ name: `an empty start of ${name}; \`itb eval S 1\``, ...times, target: 1.6, unit: "times" });
    }
    return limits;
  } finally {
    await session.stop();
  }
}

async function longPages(place: Place, site: string, restingUrl: string, rounds: number): Promise<Limit[]> {
  const [short, long] = [await itbOverMcp(place, "chromium"), await itbOverMcp(place, "chromium")];
  try {
    await short.navigate(`${site}/long/10000`);
    await long.navigate(`${site}/long/100000`);
    const pair = async (name: string, target: number, tool: string, args: object, times = rounds): Promise<Limit> => {
      // The browser's own layout of the change is the page's cost, so it is made before the clock starts.
      const on = (served: typeof short): Contender => ({
        prepare: () =>
          served.evaluate(
            `${CHANGE_DOM}, document.body.offsetHeight, new Promise(done => requestAnimationFrame(() => setTimeout(done)))`,
          ),
        work: () => served.call(tool, args),
      });
      return {
        name: `${name} of 10,000 elements; of 100,000`,
        ...(await turnAbout(times, { base: on(short), value: on(long) })),
        target,
        unit: "times",
      };
    };
    const limits = [
      await pair("a snapshot", 3, "screenshot", { no_wait_stable: true }),
      await pair("`--full`", 12, "screenshot", { no_wait_stable: true, full: true, max_chars: 1e9 }, 3),
      await pair("`read`", 12, "read", { max_chars: 1e9 }, 3),
    ];
    await short.navigate(restingUrl);
    const atRest = (args: object): Contender => ({
      prepare: () => short.evaluate(CHANGE_DOM).then(() => sleep(AT_REST_MS)),
      work: () => short.call("screenshot", args),
    });
    const times = await turnAbout(rounds * 2, { base: atRest({ no_wait_stable: true }), value: atRest({}) });
    return [...limits, { name: "a page at rest, unsettled; settled", ...times, target: 5, unit: "ms more" }];
  } finally {
    await Promise.all([short.stop(), long.stop()]);
  }
}

/** ITB against what no tool could beat, or against itself. */
export async function measureLimits(place: Place, site: string, restingUrl: string, rounds: number): Promise<Limit[]> {
  return [...(await trivialCalls(place, rounds)), ...(await longPages(place, site, restingUrl, rounds))];
}
