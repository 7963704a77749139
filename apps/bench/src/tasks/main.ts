// The benchmark of whole tasks. docs/task-benchmark.md has the method.
import { once } from "node:events";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { APPS, appNamed, selectTasks, valuesOf } from "./catalog.ts";
import { checkJudges } from "./check.ts";
import { installedVersions } from "./common/install.ts";
import { loadPlay, playNames } from "./play.ts";
import { beginTask, endTask, preparePlay, stopPlay } from "./referee.ts";
import { seedOf, withFreshSite } from "./servers.ts";
import { THIS_CHECKOUT, TOOL_NAMES } from "./tools.ts";

const USAGE = `setup                      install and seed the applications
serve APP                  run a fresh copy until it is interrupted
list [TASK…]               print the tasks
check [TASK…]              prove each judge both ways
play TOOL NAME [TASK…]     prepare a play of ${TOOL_NAMES.join(" or ")}, and name the player's file
report [NAME…]             print the tables
log NAME [TASK…]           print what a player wrote and read
stop NAME…                 end the servers and browsers of unfinished plays

A TASK may be an application: ${APPS.map(({ name }) => name).join(", ")}.
--variant N takes other values (0 or 1). --itb DIR plays the build of another checkout.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { variant: { type: "string", default: "0" }, itb: { type: "string", default: THIS_CHECKOUT } },
});
const variant = Number(values.variant);

const commands: Record<string, (...args: string[]) => Promise<string | undefined>> = {
  async setup() {
    for (const app of APPS) await seedOf(app);
    return `Ready: ${installedVersions().join(", ")}.`;
  },
  serve(name = "") {
    const app = appNamed(name);
    const interrupted = Promise.race(["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)));
    return withFreshSite(app, async (site) => {
      console.log(`${site.url}${app.home}\n${app.introduction}\nTo end it, press Ctrl+C, or: kill ${process.pid}`);
      const keepAlive = setInterval(() => {}, 2 ** 30);
      await interrupted;
      clearInterval(keepAlive);
      return undefined;
    });
  },
  list: async (...names) =>
    selectTasks(names)
      .map((task) => `${task.id} (${task.app.name}): ${task.text(valuesOf(task, variant))}`)
      .join("\n"),
  async check(...names) {
    if (!(await checkJudges(selectTasks(names), variant))) throw new Error("Not every judge was proved.");
    return undefined;
  },
  play(toolName, name = "", ...names) {
    const tool = TOOL_NAMES.find((known) => known === toolName);
    if (!tool) throw new Error(`The tool is ${TOOL_NAMES.join(" or ")}.`);
    return preparePlay({ name, tool, checkout: resolve(values.itb), tasks: selectTasks(names), variant });
  },
  begin: (name = "", task = "") => beginTask(loadPlay(name), task),
  done(name = "", claim, ...answer) {
    if (claim !== "ok" && claim !== "failed") throw new Error('Say "ok" or "failed", and then any answer.');
    return endTask(loadPlay(name), claim === "ok", answer.join(" "));
  },
  // The tokenizer is slow to load, and only these two need it.
  report: async (...names) => (await import("./report.ts")).report((names.length ? names : playNames()).map(loadPlay)),
  async log(name = "", ...names) {
    const [play, { transcript }] = [loadPlay(name), await import("./report.ts")];
    return selectTasks(names)
      .flatMap(({ id }) => (play.tasks.includes(id) ? transcript(play, id) : []))
      .join("\n\n");
  },
  async stop(...names) {
    for (const name of names) await stopPlay(loadPlay(name));
    return undefined;
  },
};

try {
  const [name = "", ...args] = positionals;
  if (!Object.hasOwn(commands, name)) throw new Error(USAGE);
  const text = await commands[name]?.(...args);
  if (text) console.log(text);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
