// A step as the journal holds it.
import type * as z from "zod";
import type { StepKind } from "../../core/session/command.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Args } from "../../spec/command.ts";
import { actionOptions, targetOptions } from "../../spec/options.ts";
import type { Outcome } from "./observing.ts";
import type { NewText } from "./page/changes.ts";
import type { Described } from "./page/describe.ts";

export interface RecordedStep {
  /** From 1. */
  number: number;
  command: string;
  kind: StepKind;
  /** Without defaults, and without what only names the target or shapes the report. */
  args: Args;
  /** The same, fit for a person to see. */
  shown?: Args;
  /** Its target in words. */
  words?: string;
  /** One for each field of `fill`; else one at most. A gap is a target that could not be described. */
  targets: (Described | undefined)[];
  stops: (Described | undefined)[];
  /** The places in `targets` of the password fields that it typed into; 0 also for the focused one. */
  passwords: number[];
  /** Where it began. */
  url: string;
  tab: string;
  /** What appeared between the last step's end and this one's start. */
  earlier: NewText[];
  outcome: Outcome;
  /** The code of its error. */
  error?: string;
}

declare module "../../core/session/journal.ts" {
  interface JournalKinds {
    step: RecordedStep;
  }
}

/** Of the options that every action has, those that belong to the step. */
const WAITS = /^(wait_for|wait_timeout|load_timeout)$/;

export function ownArgs(call: Progress, hasTarget: boolean): Args {
  const { command, args, session } = call;
  const entries = Object.entries(args).filter(([key, value]) => {
    const schema = command.options[key] as z.ZodType | undefined;
    if (value === undefined || value === false || /^max_(chars|tokens)$/.test(key)) return false;
    if (schema === actionOptions[key as keyof typeof actionOptions] && !WAITS.test(key)) return false;
    if (hasTarget && key !== "timeout" && key in targetOptions) return false;
    if (hasTarget && command.target === "point" && /^(x|y|page|drag_to)$/.test(key)) return false;
    return schema?.safeParse(undefined).data !== value;
  });
  const own = Object.fromEntries(entries);
  // "example.com" and "page.html" mean the same wherever the flow is run.
  if (typeof own.url === "string" && command.page === "own") {
    try {
      own.url = session.admit(own.url, call);
    } catch {
      // The step has failed for the same reason.
    }
  }
  return own;
}

/** A step that failed may have been meant for a password field, so what it was to type is left out as a password is. */
export function shownArgs(args: Args, passwords: number[], mayHaveMissed: boolean): Args | undefined {
  const { id, label: _label, selector: _selector, text, keys, values, ...rest } = args;
  const masked = (value: unknown, place = 0): unknown =>
    value === undefined || !(mayHaveMissed || passwords.includes(place)) ? value : "••••";
  const typed = { text: masked(text), keys: masked(keys), values: values && Object.values(values).map(masked) };
  const shown = { ...rest, id: "action" in args ? id : undefined, ...typed };
  return Object.values(shown).some((value) => value !== undefined) ? shown : undefined;
}
