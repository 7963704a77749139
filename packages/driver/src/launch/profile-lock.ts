import { readlinkSync } from "node:fs";
import { join } from "node:path";
import { sleep } from "../common/time.ts";

const RELEASE_LIMIT_MS = 5000;

/** Chromium and Firefox each keep a link in the profile, whose target ends in their process id. */
function isHeld(profile: string): boolean {
  return ["SingletonLock", "lock"].some((name) => {
    try {
      return process.kill(Number(/\d+$/.exec(readlinkSync(join(profile, name)))?.[0]), 0);
    } catch {
      return false;
    }
  });
}

/** A browser whose owner was killed takes a moment to save its profile, and a second one would not start meanwhile. */
export async function waitForProfile(profile: string): Promise<void> {
  for (const end = Date.now() + RELEASE_LIMIT_MS; isHeld(profile) && Date.now() < end; ) await sleep(50);
}
