import * as z from "zod";
import type { HostConnection } from "../client/connection.ts";
import type { Caller } from "../protocol/messages.ts";
import type { OutputStyle } from "../protocol/output.ts";

/** One call of a command, as its caller makes it. */
export interface Call extends Caller {
  /** Aborted when the caller hangs up, or the session is stopped. */
  signal: AbortSignal;
  /** Present with `--debug`. */
  debug?: (line: string) => void;
  /** With `--json`, nothing but the report may be printed. */
  json?: boolean;
  /** A program that holds on to its sessions. A session that the call opens ends when this connection closes. */
  hold?: (connection: HostConnection) => void;
}

export type Args = Record<string, unknown>;
export type ArgsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** All that the command line, `do`, the library, the MCP tools and the reference are derived from. */
export interface Declaration<Name extends string = string, Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: Name;
  summary: string;
  /** Command lines, without the leading `itb`. */
  examples: string[];
  options: Shape;
  /** The options that the command line takes in order, after SESSION. A last one that is a list takes the rest. A function is given those words, and the options that were named. */
  positional?: string[] | ((words: string[], named: string[]) => string[]);
  prints?: OutputStyle["prints"];
  /** Whether a model may call it, and whether it is offered without being asked for. */
  tool?: "default" | "extra";
  /** For a local command with a `session` option: whether this call is about one. By default every call is. */
  needsSession?(given: Args): boolean;
  /** Options that a model may not set. */
  operatorOnly?: string[];
  /** Defaults that suit a model: they hold over MCP and with `--brief`. */
  forModel?: Args;
  /** Defaults that go before those with `--brief`. */
  forBrief?: Args;
  /** It changes nothing, in the page or on disk. */
  readOnly?: boolean;
  /** On the command line, an address may stand in the place of SESSION. It gets a session of its own. */
  atAddress?: boolean;
  /** It only moves about or looks, so an MCP client need not ask before it runs. */
  harmless?: boolean;
  /** It takes the options of every action, and so can end in a snapshot. */
  acts?: boolean;
  /** The keys of its report that only say that it went as asked. `--brief` leaves them out, and prints any other. */
  routine?(report: Args, args: ArgsOf<Shape>): string[];
  /** Throws `usage` for options that do not go together. It runs before anything is done. */
  check?(args: ArgsOf<Shape>): void;
}

/** A command that runs in a host, as far as a caller needs to know it. */
export interface HostedCommand extends Declaration {
  kind: "query" | "action";
}

/** It runs in the caller's process. */
export interface LocalCommand<
  Name extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Result = object,
> extends Declaration<Name, Shape> {
  kind: "local";
  run(args: ArgsOf<Shape>, call: Call): Promise<Result>;
}

export type Command = HostedCommand | LocalCommand;

export function defineLocal<const Name extends string, Shape extends z.ZodRawShape, Result extends object>(
  command: Omit<LocalCommand<Name, Shape, Result>, "kind">,
): LocalCommand<Name, Shape, Result> {
  return { ...command, kind: "local" };
}

const schemas = new WeakMap<Declaration, z.ZodObject>();

export function schemaOf(command: Declaration): z.ZodObject {
  const schema = schemas.get(command) ?? z.strictObject(command.options);
  schemas.set(command, schema);
  return schema;
}
