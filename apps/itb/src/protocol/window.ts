import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { isAlive, type SessionRecord, SessionStore } from "@itb/session-store";

interface WindowDetails {
  url: string;
}

/** The secret is marked, so that a session can tell the window's address without knowing it. */
const WINDOW_ADDRESS = /^(?:view-source:)?http:\/\/127\.0\.0\.1:\d+\/itb-window-([\da-f]{48})\//;

export const newWindowPath = (): string => `/itb-window-${randomBytes(24).toString("hex")}/`;

/** The secret in an address of the person's window; `undefined` for any other address. */
export const windowSecretIn = (url: string): string | undefined => WINDOW_ADDRESS.exec(url)?.[1];

export const windowStore = (home: string): SessionStore<WindowDetails> =>
  new SessionStore(join(home, "window"), "window");

export function runningWindow(home: string): SessionRecord<WindowDetails> | undefined {
  return windowStore(home).records().find(isAlive);
}
