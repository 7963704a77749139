// How often a replay finds its target on a page that has changed. It exits with 1 if a limit is missed.
// Arguments: [tuning|held-out …] [--seed N] [--pages FROM:TO] [--browser B] [--verbose]; or: todomvc [IMPLEMENTATION…]
import { parseArgs } from "node:util";
import { tryImplementations } from "./implementations.ts";
import { itb } from "./library.ts";
import { PAGE_SETS, servePages } from "./pages.ts";
import { type Tally, tryPage } from "./targets.ts";

const LEAST_FOUND = 0.99;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    pages: { type: "string", default: "0" },
    browser: { type: "string", default: "chromium" },
    verbose: { type: "boolean" },
  },
});
const { url, server } = await servePages();

async function trySet(name: string): Promise<void> {
  const pages = PAGE_SETS[name];
  if (!pages) throw new Error(`There is no set "${name}". There are: ${Object.keys(PAGE_SETS).join(", ")}.`);
  const tally: Tally = { targets: 0, there: 0, found: 0, wrong: 0, doubles: 0 };
  const session = await itb.start(undefined, { browser: values.browser, width: 1280 });
  const chosen = [...pages.entries()].slice(...values.pages.split(":").map(Number));
  for (const [index, path] of chosen)
    await tryPage(
      session,
      url + path,
      Number(values.seed) * 1000 + index,
      tally,
      (line) => values.verbose && console.error(line),
    );
  await session.stop();
  const { targets, there, found, wrong, doubles } = tally;
  console.log(
    `${name}: ${targets} targets on ${chosen.length} pages, ${there} still there, ${found} found (${((100 * found) / there).toFixed(1)}%), ${wrong} wrong; ${doubles} doubles passed over`,
  );
  if (wrong > 0 || found < LEAST_FOUND * there) process.exitCode = 1;
}

if (positionals[0] === "todomvc") await tryImplementations(url, values.browser, positionals.slice(1));
else for (const name of positionals.length > 0 ? positionals : Object.keys(PAGE_SETS)) await trySet(name);
server.close();
