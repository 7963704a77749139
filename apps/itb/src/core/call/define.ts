import type * as z from "zod";
import { usage } from "../../spec/arguments.ts";
import type { Args, ArgsOf, Declaration } from "../../spec/command.ts";
import { actionOptions, FOR_OUTLINE, tabOption, targetWord } from "../../spec/options.ts";
import type { SessionCommand, Traits } from "../session/command.ts";
import type { Progress } from "../session/progress.ts";
import type { Session } from "../session/session.ts";
import type { ActionArgs, ActionReport } from "./action.ts";

type Definition<Name extends string, Shape extends z.ZodRawShape, Result, More = unknown> = Declaration<Name, Shape> &
  Traits<ArgsOf<Shape>> & { run(session: Session, args: ArgsOf<Shape> & More, call: Progress): Promise<Result> };

function define(kind: SessionCommand["kind"], definition: Definition<string, z.ZodRawShape, object>): SessionCommand {
  const { options, target, check } = definition;
  const shared = kind === "action" ? { ...tabOption, ...actionOptions } : tabOption;
  return {
    ...definition,
    kind,
    options: { ...(target && targetWord(target)), ...options, ...shared, ...options },
    // A TARGET is checked as the label that it may turn out to be.
    check: ({ target: word, ...args }) => check?.(word === undefined ? args : asLabel(definition.name, word, args)),
  };
}

function asLabel(name: string, word: unknown, args: Args): Args {
  if (args.label !== undefined) throw usage("TARGET and --label do not go together.", name);
  return { ...args, label: word };
}

export function defineQuery<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Definition<Name, Shape, Result>,
): SessionCommand<Name, Shape, Result> {
  return define("query", command as never) as never;
}

/** An action also waits for what it caused, reports what the page said, and can end in a snapshot. */
export function defineAction<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Definition<Name, Shape, Result, ActionArgs>,
): SessionCommand<Name, Shape & typeof actionOptions, Result & ActionReport> {
  const forModel = { ...FOR_OUTLINE, ...command.forModel };
  return define("action", { ...command, acts: true, forModel } as never) as never;
}

interface ShortForm<Name extends string> extends Pick<Declaration<Name>, "name" | "summary" | "examples" | "tool"> {
  positional?: Declaration["positional"];
  /** Options of the command that it does not take. */
  without?: string[];
  /** Options that it adds or replaces. */
  options?: z.ZodRawShape;
  /** The command's arguments, from its own. */
  args?(given: Args): Args;
}

/** Another way to say a command. Listeners and the journal hear of the command itself. */
export function defineShortForm<const Name extends string, Shape extends z.ZodRawShape, Result>(
  command: SessionCommand<string, Shape, Result>,
  { without = [], options, args = (given) => given, ...own }: ShortForm<Name>,
): SessionCommand<Name, Shape, Result> {
  const base = command as SessionCommand;
  const kept = Object.entries(base.options).filter(([key]) => !without.includes(key));
  return {
    ...base,
    ...own,
    options: { ...Object.fromEntries(kept), ...options },
    shortFor: { command: base, args },
    check: (given: Args) => base.check?.(args(given)),
  } as never;
}
