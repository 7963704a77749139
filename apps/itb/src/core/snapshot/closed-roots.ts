import { exposeClosedRoots } from "@itb/driver";
import type { View } from "../session/view.ts";

/** Roots lie in roots, and each round opens one level. */
export const MOST_ROUNDS = 4;

/** Resolves to whether any of these had a closed shadow root. The page may have left meanwhile. */
export async function openHosts(view: View, keys: string[]): Promise<boolean> {
  return keys.length > 0 && (await exposeClosedRoots(view.frame, keys).catch(() => 0)) > 0;
}

/** Lets the readings that follow see into the closed shadow roots of the whole document. */
export async function openClosedRoots(view: View): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++)
    if (!(await openHosts(view, await view.call("suspectedHosts", true)))) return;
}
