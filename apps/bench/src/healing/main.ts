// How often a replay finds its target on a page that has changed. It exits with 1 if a limit is missed.
// Arguments: [tuning|held-out …] [--seed N …] [--only PATTERN] [--dry] [--sessions N] [--browser B] [--verbose]
// or: todomvc [IMPLEMENTATION…]
import { parseArgs } from "node:util";
import { itb } from "../library.ts";
import { SIGN_IN } from "../replay/ways.ts";
import { appNamed } from "../tasks/catalog.ts";
import { withFreshSite } from "../tasks/servers.ts";
import { tryImplementations } from "./implementations.ts";
import { PAGE_SETS, type Pages, servePages } from "./pages.ts";
import { byJudging, byReplay } from "./rounds.ts";
import { type Tally, tryPage } from "./targets.ts";

const LEAST_FOUND = 0.99;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", multiple: true, default: ["1"] },
    only: { type: "string", default: "" },
    dry: { type: "boolean" },
    sessions: { type: "string", default: "2" },
    browser: { type: "string", default: "chromium" },
    verbose: { type: "boolean" },
  },
});
const { url, server } = await servePages();

/** A page's changes follow from its path and the seed, so that `--only` repeats them. */
const seedFor = (path: string, seed: string): number =>
  [...`${seed}${path}`].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);

async function trySite(site: string, { app, paths }: Pages, tally: Tally): Promise<void> {
  const queue = paths.flatMap((path) => values.seed.map((seed) => [path, seedFor(path, seed)] as const)).values();
  const work = async (): Promise<void> => {
    const session = await itb.start(app && site + appNamed(app).home, {
      browser: values.browser,
      width: 1280,
      timeout: 120,
    });
    try {
      if (app && SIGN_IN[app]) await session.do({ steps: SIGN_IN[app] });
      for (const [path, seed] of queue) {
        const faults = await tryPage(session, site + path, seed, values.dry ? byJudging : byReplay, tally);
        if (values.verbose) for (const line of faults) console.error(line);
      }
    } finally {
      await session.stop();
    }
  };
  await Promise.all(Array.from({ length: Number(values.sessions) }, work));
}

const inWords = ({ targets, there, found, wrong, doubles }: Tally, pages: number): string =>
  `${targets} targets on ${pages} pages, ${there} still there, ${found} found (${((100 * found) / there).toFixed(1)}%), ${wrong} wrong; ${doubles} doubles passed over`;

async function trySet(name: string): Promise<void> {
  const set = PAGE_SETS[name];
  if (!set) throw new Error(`There is no set "${name}". There are: ${Object.keys(PAGE_SETS).join(", ")}.`);
  const tally: Tally = { targets: 0, there: 0, found: 0, wrong: 0, doubles: 0 };
  let pages = 0;
  for (const { app, paths: all } of set) {
    const paths = all.filter((path) => new RegExp(values.only).test(`${app ?? ""}${path}`));
    if (paths.length === 0) continue;
    pages += paths.length;
    if (app) await withFreshSite(appNamed(app), (site) => trySite(site.url, { app, paths }, tally));
    else await trySite(url, { paths }, tally);
    if (values.verbose) console.error(`up to ${app ?? "the files"}: ${inWords(tally, pages)}`);
  }
  console.log(`${name}: ${inWords(tally, pages)}`);
  if (tally.wrong > 0 || tally.found < LEAST_FOUND * tally.there) process.exitCode = 1;
}

if (positionals[0] === "todomvc")
  await tryImplementations(url, values.browser, Number(values.sessions), positionals.slice(1));
else for (const name of positionals.length > 0 ? positionals : Object.keys(PAGE_SETS)) await trySet(name);
server.close();
