import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { appsOf, valuesOf } from "./catalog.ts";
import { BENCH_FOLDER, install } from "./common/install.ts";
import type { Site, Step, Task, Values } from "./common/task.ts";
import { judge } from "./judge.ts";
import { faultsOf } from "./referee.ts";
import { withFreshSite } from "./servers.ts";
import { agentBrowser, callTool, THIS_CHECKOUT, type Tool } from "./tools.ts";

async function follow(tool: Tool, site: Site, steps: Step[]): Promise<void> {
  for (const [command = "", ...args] of steps) {
    const [target = ""] = args;
    if (command === "open") await callTool(tool, [command, site.url + target]);
    else await callTool(tool, [command, ...args.map((arg) => (arg.startsWith("//") ? `xpath=${arg}` : arg))]);
  }
}

async function checkTask(tool: Tool, site: Site, task: Task, values: Values): Promise<string[]> {
  const before = await task.app.state(site);
  const outcome = task.outcome(values, before);
  if (!judge(outcome, before, before).length) return ["it passes before anything is done"];
  await follow(tool, site, [["open", task.app.home], ...task.solution(values, before)]);
  return faultsOf(task, values, site, before, outcome.answer);
}

/** Proves that each judge fails before its task and passes after it, in a browser. Resolves to whether all did. */
export async function checkJudges(tasks: Task[], variant: number): Promise<boolean> {
  await install();
  const folder = mkdtempSync(join(BENCH_FOLDER, "check-"));
  const tool = await agentBrowser(folder, THIS_CHECKOUT);
  let sound = true;
  try {
    for (const app of appsOf(tasks))
      await withFreshSite(app, async (site) => {
        await follow(tool, site, [["open", app.home], ["set", "viewport", "1400", "1000"], ...app.signIn]);
        for (const task of tasks.filter((other) => other.app === app)) {
          const faults = await checkTask(tool, site, task, valuesOf(task, variant)).catch((error: Error) => [
            error.message,
          ]);
          console.log(`${task.id}: ${faults.join("; ") || "fails before, passes after"}`);
          sound &&= !faults.length;
        }
      });
  } finally {
    await callTool(tool, tool.stop);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return sound;
}
