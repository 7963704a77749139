import type * as z from "zod";
import type { Args, ArgsOf, Declaration } from "../../spec/command.ts";
import type { Progress } from "./progress.ts";
import type { Session } from "./session.ts";

/**
 * - "needed": it sends input to a page that answers.
 * - "blocked": it is for a page that waits on a dialog.
 * - "own": it needs no page to begin with, and waits for its own navigations.
 */
export type PageUse = "needed" | "blocked" | "own";

/**
 * What a call is to the history, to flows and to traces.
 * - "presses": a step that the page answers as it likes, so a flow keeps its effect.
 * - "sets": a step that is read back, or that only shows the next step its target.
 * - "moves": a step to another page or tab, which the steps after it check.
 * - "looks": a step that changes nothing.
 * - "unsaved": no step, though it may change what the next ones meet.
 * - "none": no step.
 */
export type StepKind = "presses" | "sets" | "moves" | "looks" | "unsaved" | "none";

/** What the pipeline must know of a command. It infers nothing from an option's name. */
export interface Traits<Given> {
  /** For an action; "needed" by default. */
  page?: PageUse;
  /** It also runs while the active tab is no web page. */
  anyTab?: boolean;
  /** It may lead away from the page, so it may begin on one that is off limits. */
  leavesPage?: boolean;
  /** An agent keeps it while the person has control, as it does all that is `readOnly`. */
  whilePaused?(args: Given): boolean;
  /** Whether it may press its target, or what is at its point. By default every action does that is not `readOnly`. */
  mayPress?(args: Given): boolean;
  /** Its `text` or `keys` go into the page, and so may be a password. */
  types?: boolean;
  /** It touches no page, and does not wait for the session's running call. Listeners do not hear of it. */
  outOfTurn?: boolean;
  /** Its `timeout` is a wait for the page to show something, so `first_of` may cut that to one look. */
  waitsForPage?: boolean;
  /** It takes a TARGET: an id, else a label; with "point", also X,Y, which becomes `x` and `y`. */
  target?: "element" | "point";
  /** Each element that it locates is a target. Else only the first is. */
  manyTargets?: boolean;
  /** Scrolling is all that it does, so nothing else may scroll to its target. */
  onlyScrolls?: boolean;
  /** By default an action "presses", or "moves" if its `page` is "own". A query, and what has `stepsIn`, is "none". */
  stepKind?(args: Given): StepKind;
  /** The command that a flow runs in its place. */
  replaysAs?: string;
  /** It shows the page, so a brief `do` that ends with it prints no changes besides. */
  looks?: boolean;
  /** For `--brief`: its report's news, where only a part of a key is news, or where it reads better in another shape. */
  news?(report: Args, args: Given): Args;
  /** The values that it has put into the page, or the item that it has moved. Brief text looks for them afterwards. */
  enters?(args: Given, report: Args): string[];
  /** Its report is a log, in which typed passwords are masked as secrets are. */
  printsLog?: boolean;
  /** Keys of its report that hold no page text, or are masked already. Masking could only garble them. */
  verbatim?: string[];
  /** The texts in which `{{secret:NAME}}` will be filled in, so that an unset one fails before any step runs. */
  secretsIn?(args: Given): (string | undefined)[];
  /** The steps that it will run, so that they are checked with it. */
  stepsIn?(args: Given): unknown[];
}

/** It runs in the host, in turn with its session's other calls. */
export interface SessionCommand<
  Name extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Result = object,
> extends Declaration<Name, Shape>,
    Traits<ArgsOf<Shape>> {
  kind: "query" | "action";
  /** A short form runs as this command, with these further arguments. */
  shortFor?: { command: SessionCommand; args(given: Args): Args };
  run(session: Session, args: ArgsOf<Shape>, call: Progress): Promise<Result>;
}

export function stepKindOf(command: SessionCommand, args: Args): StepKind {
  if (command.stepKind) return command.stepKind(args);
  if (command.kind === "query" || command.stepsIn) return "none";
  return command.page === "own" ? "moves" : "presses";
}
