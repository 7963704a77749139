import type { Program } from "./programs.ts";

/** Where one copy of an application keeps its data, and where it listens. */
export interface Site {
  folder: string;
  port: number;
  url: string;
}

/** An application's data as flat facts, such as `issue/Fix the gate/state` = `open`. */
export type State = Record<string, string>;

export interface App {
  name: string;
  /** What a player is told of it. */
  introduction: string;
  /** The path where a person would begin. */
  home: string;
  /** Raise it when `seed` changes, so that kept seeds are made anew. */
  seedVersion: number;
  /** Fills an empty folder. `start` starts the server, which is stopped afterwards. */
  seed(site: Site, start: () => Promise<unknown>): Promise<void>;
  /** Writes the settings of this copy, and says how its server is run. */
  configure(site: Site): Promise<Program>;
  state(site: Site): Promise<State>;
  /** How `check` signs in. */
  signIn: Step[];
}

export type Values = Record<string, string>;

/** A command line of agent-browser. `open` takes a path. */
export type Step = string[];

export interface Outcome {
  /** The facts that must change, and no others. `null` is a fact that must go. */
  changes?: Record<string, string | null>;
  /** What a look-up must find. */
  answer?: string;
}

export interface Task<V extends Values = Values> {
  id: string;
  app: App;
  /** The first is played by default. The others serve replays and further plays. */
  variants: [V, ...V[]];
  text(values: V): string;
  outcome(values: V, before: State): Outcome;
  /** A way through the pages, with which `check` proves the judge. Players never see it. */
  solution(values: V, before: State): Step[];
}

/** Ties the type of a task's values to its variants. */
export const taskOf =
  (app: App) =>
  <V extends Values>(task: Omit<Task<V>, "app">): Task => ({ ...task, app });

/** The names of the things of one kind for which all the given facts hold. */
export function having(state: State, kind: string, facts: Values): string[] {
  const names = Object.keys(state).flatMap((key) =>
    key.startsWith(`${kind}/`) ? [key.slice(kind.length + 1, key.lastIndexOf("/"))] : [],
  );
  return [...new Set(names)].filter((name) =>
    Object.entries(facts).every(([field, value]) => state[`${kind}/${name}/${field}`] === value),
  );
}

/** The facts of one thing. An empty field is no fact. */
export function factsOf(thing: string, fields: Record<string, unknown>): State {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([field, value]) =>
      (value ?? "") === "" ? [] : [[`${thing}/${field}`, String(value)]],
    ),
  );
}

/** Goes round a list, so that seeds are the same on every machine. */
export const cycle = <T>(list: readonly T[], index: number): T => list[index % list.length] as T;
