import { driverScript } from "../core/page-script.ts";
import type { ElementHandle } from "../core/types.ts";
import { REACTION_MS, unlessDialog } from "./perform.ts";

/** Picks options of a native select by text or value, and resolves to their texts. Its popup cannot be driven. */
export async function selectOptions({ frame, key }: ElementHandle, options: string[]): Promise<string[]> {
  const indexes = await frame.call(driverScript, "findOptions", key, options);
  frame.tab.noteInput(REACTION_MS);
  return unlessDialog(frame.call(driverScript, "pickOptions", key, indexes), options);
}
