import { TransformError } from "../error.ts";
import type { Scene } from "./scene.ts";

let steps = 0;

/** Is called for each step of a pass, and looks at the clock now and then. */
export function checkDeadline({ options: { deadline } }: Scene): void {
  if (deadline === undefined || ++steps % 128 !== 0 || Date.now() < deadline) return;
  throw new TransformError(
    "timeout",
    "The page is too large to read in the time allowed.",
    "Read one part of it, ask for fewer characters or matches, or allow more time.",
  );
}
