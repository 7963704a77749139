import { djangoTasks } from "./apps/django/tasks.ts";
import { giteaTasks } from "./apps/gitea/tasks.ts";
import { nodeRedTasks } from "./apps/node-red/tasks.ts";
import { tiddlywikiTasks } from "./apps/tiddlywiki/tasks.ts";
import type { App, Task, Values } from "./common/task.ts";

const TASKS: Task[] = [...giteaTasks, ...djangoTasks, ...nodeRedTasks, ...tiddlywikiTasks];
export const appsOf = (tasks: Task[]): App[] => [...new Set(tasks.map(({ app }) => app))];
export const APPS: App[] = appsOf(TASKS);

function unknown(kind: string, name: string, known: string[]): never {
  throw new Error(`There is no ${kind} "${name}". There are: ${known.join(", ")}.`);
}

export const appNamed = (name: string): App =>
  APPS.find((app) => app.name === name) ??
  unknown(
    "application",
    name,
    APPS.map((app) => app.name),
  );

export const taskNamed = (id: string): Task =>
  TASKS.find((task) => task.id === id) ??
  unknown(
    "task",
    id,
    TASKS.map((task) => task.id),
  );

/** The tasks that are named, by their own names or their application's. All, if none is. */
export function selectTasks(names: string[]): Task[] {
  const named = names.flatMap((name) =>
    APPS.some((app) => app.name === name) ? TASKS.filter(({ app }) => app.name === name) : taskNamed(name),
  );
  return names.length ? TASKS.filter((task) => named.includes(task)) : TASKS;
}

export const valuesOf = (task: Task, variant: number): Values =>
  task.variants[variant] ?? unknown(`variant of ${task.id}`, String(variant), Object.keys(task.variants));
