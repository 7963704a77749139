import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { appsOf, taskNamed, valuesOf } from "./catalog.ts";
import { install } from "./common/install.ts";
import type { Site, State, Task, Values } from "./common/task.ts";
import { instructions } from "./instructions.ts";
import { judge } from "./judge.ts";
import { inPlay, type Play, savePlay } from "./play.ts";
import { recordAs, writeScripts } from "./recorder.ts";
import { copySeed, startServer, stopServer } from "./servers.ts";
import { agentBrowser, callTool, itb, type ToolName } from "./tools.ts";

/** Some pages save a moment after the click. */
const SAVE_LIMIT_MS = 5000;

export interface PlayOptions {
  name: string;
  tool: ToolName;
  checkout: string;
  tasks: Task[];
  variant: number;
}

/** Resolves to the file that the player is to read. */
export async function preparePlay({ name, tool, checkout, tasks, variant }: PlayOptions): Promise<string> {
  const folder = inPlay(name);
  if (existsSync(inPlay(name, "play.json"))) throw new Error(`The play "${name}" exists. Choose another name.`);
  for (const task of tasks) valuesOf(task, variant);
  await install();
  mkdirSync(folder, { recursive: true });
  const play: Play = {
    version: 1,
    name,
    tool: tool === "itb" ? itb(folder, checkout) : await agentBrowser(folder, checkout),
    tasks: tasks.map(({ id }) => id),
    variant,
    sites: {},
    results: {},
  };
  for (const app of appsOf(tasks)) play.sites[app.name] = await copySeed(app, inPlay(name, app.name));
  writeScripts(play);
  writeFileSync(inPlay(name, "PLAY.md"), instructions(play));
  savePlay(play);
  return inPlay(name, "PLAY.md");
}

const siteOf = (play: Play, task: Task): Site => play.sites[task.app.name] as Site;
const openTasks = (play: Play): string[] => play.tasks.filter((id) => !play.results[id]);

export async function beginTask(play: Play, id: string): Promise<string> {
  if (play.current) throw new Error(`The task ${play.current.task} has not been ended with "done".`);
  if (!openTasks(play).includes(id))
    throw new Error(`"${id}" is not among the open tasks: ${openTasks(play).join(", ") || "none"}.`);
  const task = taskNamed(id);
  const site = siteOf(play, task);
  for (const other of Object.values(play.sites)) if (other !== site) await stopServer(other);
  await startServer(task.app, site);
  savePlay({ ...play, current: { task: id, before: await task.app.state(site) } });
  recordAs(play, id);
  return `${id}, at ${site.url}: ${task.text(valuesOf(task, play.variant))}`;
}

/** What is wrong with a site after a task, given its state from before. */
export async function faultsOf(
  task: Task,
  values: Values,
  site: Site,
  before: State,
  answer?: string,
): Promise<string[]> {
  const outcome = task.outcome(values, before);
  for (const deadline = Date.now() + SAVE_LIMIT_MS; ; await sleep(500)) {
    const faults = judge(outcome, before, await task.app.state(site), answer);
    if (!faults.length || Date.now() > deadline) return faults;
  }
}

/** The player is not told the verdict, since a user would not know it either. */
export async function endTask(play: Play, claimed: boolean, answer: string): Promise<string> {
  if (!play.current) throw new Error("No task has begun.");
  const task = taskNamed(play.current.task);
  const values = valuesOf(task, play.variant);
  if (claimed && !answer && task.outcome(values, play.current.before).answer)
    throw new Error("This task is a question: give the answer after ok.");
  const faults = await faultsOf(task, values, siteOf(play, task), play.current.before, answer);
  play.results[task.id] = { claimed, answer, faults };
  savePlay({ ...play, current: undefined });
  recordAs(play, undefined);
  const [next] = openTasks(play);
  if (next) return `Recorded. Next: ${next}`;
  await stopPlay(play);
  return "Recorded. That was the last task.";
}

export async function stopPlay(play: Play): Promise<void> {
  for (const site of Object.values(play.sites)) await stopServer(site);
  await callTool(play.tool, play.tool.stop);
}
