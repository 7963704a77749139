import { join, resolve } from "node:path";
import { SessionStore } from "@itb/session-store";
import { homeFolder } from "./home.ts";
import type { Caller, SessionDetails } from "./messages.ts";

export function homeOf({ cwd, env }: Caller): string {
  return resolve(cwd, homeFolder({ ...process.env, ...env }, process.platform));
}

export function sessionStore(home: string): SessionStore<SessionDetails> {
  return new SessionStore(join(home, "sessions"));
}

export function poolStore(home: string): SessionStore<SessionDetails> {
  return new SessionStore(join(home, "pools"), "pool");
}
