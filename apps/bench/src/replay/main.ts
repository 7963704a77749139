// Records each task of the task benchmark that changes something, and replays it with other values on a freshly
// seeded application, whose state is the judge. Arguments: [TASK|APP…] [--browser B] [--keep FOLDER]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { folder, itb } from "../library.ts";
import { PASSWORD } from "../tasks/apps/gitea/api.ts";
import { selectTasks, valuesOf } from "../tasks/catalog.ts";
import type { Task } from "../tasks/common/task.ts";
import { faultsOf } from "../tasks/referee.ts";
import { withFreshSite } from "../tasks/servers.ts";
import { SIGN_IN, WAYS } from "./ways.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { browser: { type: "string", default: "chromium" }, keep: { type: "string", default: folder } },
});
process.env.ITB_SECRET_PASSWORD = PASSWORD;

/** Does something in a fresh session on a fresh site, and says what is wrong with the site afterwards. */
function attempt(
  task: Task,
  variant: number,
  act: (session: Awaited<ReturnType<typeof itb.start>>, url: string) => Promise<unknown>,
): Promise<string[]> {
  return withFreshSite(task.app, async (site) => {
    const before = await task.app.state(site);
    const session = await itb.start(undefined, { browser: options.browser, width: 1400, height: 1000 });
    try {
      await act(session, site.url);
      return await faultsOf(task, valuesOf(task, variant), site, before);
    } catch (error) {
      const { code, message, step, candidates = [] } = error as Record<string, unknown>;
      return [`${code} at step ${step}: ${message} ${JSON.stringify(candidates)}`];
    } finally {
      await session.stop();
    }
  });
}

// It keeps the browser running from one attempt to the next.
const idle = await itb.start(undefined, { browser: options.browser });
for (const task of selectTasks(positionals)) {
  const way = WAYS[task.id];
  if (!way) continue;
  const output = join(options.keep, `${task.id}.json`);
  const recording = await attempt(task, 0, async (session, url) => {
    const open = (path: string) => ({ command: "navigate", url: url + path });
    await session.do({
      steps: [open(task.app.home), ...(SIGN_IN[task.app.name] ?? []), ...way(valuesOf(task, 0), open)],
    });
    await itb.saveFlow(session, { output, var: valuesOf(task, 0) });
  });
  const faults =
    recording.length > 0
      ? recording.map((fault) => `not recorded: ${fault}`)
      : await attempt(task, 1, (session, base_url) =>
          itb.replay(output, { session, base_url, var: valuesOf(task, 1), timeout: 60 }),
        );
  console.log(`${task.id}: ${faults.join("; ") || "replays"}`);
  if (faults.length > 0) process.exitCode = 1;
}
await idle.stop();
