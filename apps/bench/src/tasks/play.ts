import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BENCH_FOLDER } from "./common/install.ts";
import type { Site, State } from "./common/task.ts";
import type { Tool } from "./tools.ts";

export interface Result {
  claimed: boolean;
  answer: string;
  faults: string[];
}

/** One player's way through the tasks with one tool. */
export interface Play {
  version: 1;
  name: string;
  tool: Tool;
  tasks: string[];
  variant: number;
  /** By application. */
  sites: Record<string, Site>;
  current?: { task: string; before: State };
  /** By task. */
  results: Record<string, Result>;
}

const PLAYS = join(BENCH_FOLDER, "plays");

export function inPlay(name: string, ...path: string[]): string {
  if (!/^\w[\w-]{0,23}$/.test(name))
    throw new Error(`A play's name has up to 24 letters, digits and dashes, unlike "${name}".`);
  return join(PLAYS, name, ...path);
}

export const playNames = (): string[] => (existsSync(PLAYS) ? readdirSync(PLAYS) : []);

export function loadPlay(name: string): Play {
  const file = inPlay(name, "play.json");
  if (!existsSync(file)) throw new Error(`There is no play "${name}". There are: ${playNames().join(", ") || "none"}.`);
  return JSON.parse(readFileSync(file, "utf8"));
}

export const savePlay = (play: Play): void => writeFileSync(inPlay(play.name, "play.json"), JSON.stringify(play));
