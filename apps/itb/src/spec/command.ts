import * as z from "zod";
import type { HostConnection } from "../client/connection.ts";
import { type ActionArgs, type ActionReport, type PageUse, performAction } from "../core/call/action.ts";
import type { Session } from "../core/session/session.ts";
import type { Caller } from "../protocol/messages.ts";
import type { OutputStyle } from "../protocol/output.ts";
import { actionOptions } from "./options.ts";

/** One call of a command. */
export interface Call extends Caller {
  /** Aborted when the caller hangs up, or the session is stopped. */
  signal: AbortSignal;
  /** Present with `--debug`. */
  debug?: (line: string) => void;
  /** With `--json`, nothing but the report may be printed. */
  json?: boolean;
  /** A program that holds on to its sessions. A session that the call opens ends when this connection closes. */
  hold?: (connection: HostConnection) => void;
  /** A label must not settle for plain text, for the caller will look again. */
  controlsOnly?: boolean;
}

export type ArgsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** All that the command line, `do`, the library, the MCP tools and the reference are derived from. */
interface Declaration<Name extends string, Shape extends z.ZodRawShape, Args> {
  name: Name;
  summary: string;
  /** Command lines, without the leading `itb`. */
  examples: string[];
  options: Shape;
  /** The options that the command line takes in order, after SESSION. A last one that is a list takes the rest. */
  positional?: string[] | ((words: string[]) => string[]);
  prints?: OutputStyle["prints"];
  /** Whether a model may call it, and whether it is offered without being asked for. */
  tool?: "default" | "extra";
  /** Options that a model may not set. */
  operatorOnly?: string[];
  /** It changes nothing, in the page or on disk. */
  readOnly?: boolean;
  /** Throws `usage` for options that do not go together. It runs before anything is done. */
  check?(args: Args): void;
}

/** It runs in the host, in turn with its session's other calls. */
export interface SessionCommand<
  Name extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Result = object,
> extends Declaration<Name, Shape, ArgsOf<Shape>> {
  kind: "query" | "action";
  run(session: Session, args: ArgsOf<Shape>, call: Call): Promise<Result>;
}

/** It runs in the caller's process. */
export interface LocalCommand<
  Name extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Result = object,
> extends Declaration<Name, Shape, ArgsOf<Shape>> {
  kind: "local";
  run(args: ArgsOf<Shape>, call: Call): Promise<Result>;
}

export type Command = SessionCommand | LocalCommand;

export function defineLocal<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Omit<LocalCommand<Name, Shape, Result>, "kind">,
): LocalCommand<Name, Shape, Result> {
  return { ...command, kind: "local" };
}

export function defineQuery<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Omit<SessionCommand<Name, Shape, Result>, "kind">,
): SessionCommand<Name, Shape, Result> {
  return { ...command, kind: "query" };
}

type ActionShape<Shape> = Shape & typeof actionOptions;

/** An action also waits for what it caused, reports what the page said, and can end in a snapshot. */
export function defineAction<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Declaration<Name, Shape, ArgsOf<Shape>> & {
    page?: PageUse;
    run(session: Session, args: ArgsOf<Shape> & ActionArgs, call: Call): Promise<Result>;
  },
): SessionCommand<Name, ActionShape<Shape>, Result & ActionReport> {
  const { run, check, options, page, ...declaration } = command;
  return {
    ...declaration,
    kind: "action",
    options: { ...options, ...actionOptions },
    check: (args) => check?.(args as ArgsOf<Shape>),
    run(session, given, call) {
      const args = given as ArgsOf<Shape> & ActionArgs;
      return performAction(session, args, call, () => run(session, args, call), page);
    },
  };
}

const schemas = new WeakMap<Command, z.ZodObject>();

export function schemaOf(command: Command): z.ZodObject {
  const schema = schemas.get(command) ?? z.strictObject(command.options);
  schemas.set(command, schema);
  return schema;
}
