import type { Report } from "../../protocol/messages.ts";
import type { Progress } from "../session/progress.ts";

export interface Ended {
  call: Progress;
  report: Report;
}

const steps = new WeakMap<Progress, Ended[]>();

/** The steps of a call that have ended, those of a nested `do` too. */
export const stepsOf = (call: Progress): Ended[] => steps.get(call) ?? [];

/** Keeps a step's report for the answer of the call that it is part of. */
export function noteStep(call: Progress, report: Report): void {
  const { parent } = call;
  if (!parent?.command.stepsIn || (report.status === "error" && call.isTrial && !call.acted)) return;
  steps.set(parent, [...stepsOf(parent), ...stepsOf(call), { call, report }]);
}
