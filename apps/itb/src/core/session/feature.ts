import type { Size } from "@itb/driver";
import type * as z from "zod";
import type { Caller, Report } from "../../protocol/messages.ts";
import type { Args, ArgsOf, Call } from "../../spec/command.ts";
import type { OpenOptions } from "../../spec/session-options.ts";
import type { SessionCommand } from "./command.ts";
import type { PaneKind } from "./pane.ts";
import type { Progress } from "./progress.ts";
import type { Session } from "./session.ts";
import type { Located } from "./view.ts";

/** Text or keys that are about to be sent to a page. */
export interface Input {
  kind: "text" | "keys";
  /** The host of the document that gets it; empty if that has none. */
  host: string;
  /** It goes into a password field. */
  password: boolean;
  /** It holds a `{{secret:NAME}}`. */
  secret: boolean;
}

/** Hears every call: a command, each step of `do`, a branch, and a start's navigation. A throw fails the call. */
export interface CallListener {
  onStart?(call: Progress): unknown;
  /** An element that the call has found, and not yet used. It may be told of more than once. */
  onTarget?(call: Progress, target: Located): unknown;
  onInput?(call: Progress, input: Input): unknown;
  /** An action's own work is done; its `--wait-for` is still to come. */
  onActed?(call: Progress): unknown;
  /** An action's own work is done and the page has settled; its snapshot is still to come. */
  onSettled?(call: Progress): unknown;
  /** `report` is masked, and may be an error's. What this returns joins it. */
  onEnd?(call: Progress, report: Report): Args | undefined | Promise<Args | undefined>;
}

/** Runs on each new session before its first page, and on each fork with its `source`. The result joins the report. */
export type SetUp = (session: Session, call: Call, source?: Session) => Promise<Args | undefined>;

export interface OperationCall extends Call {
  /** Sends a message ahead of the answer, masked as that is. `verbatim` joins it unmasked: for pictures alone. */
  send(message: Args, verbatim?: Args): void;
}

/** Work that a client asks of a host, outside any session's queue. */
export type Operation = (host: HostServices, params: never, call: OperationCall) => Promise<object>;

/** What a folder of `features/` adds to a host. */
export interface Feature<
  Commands extends readonly SessionCommand[] = readonly SessionCommand[],
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  commands: Commands;
  /** Options that it adds to `start`, `parallel` and `mcp`. */
  sessionOptions?: Shape;
  /** Reads them before a browser is started, so that a mistake costs no launch. */
  prepare?(options: ArgsOf<Shape> & Partial<OpenOptions>, call: Call): SetUp | undefined | Promise<SetUp | undefined>;
  listener?: CallListener;
  operations?: Record<string, Operation>;
  paneKinds?: PaneKind[];
}

export function defineFeature<const Commands extends readonly SessionCommand[], Shape extends z.ZodRawShape>(
  feature: Feature<Commands, Shape>,
): Feature<Commands, Shape> {
  return feature;
}

/** What a session and a feature may ask of the process that they run in. */
export interface HostServices {
  readonly home: string;
  readonly commands: readonly SessionCommand[];
  readonly listeners: readonly CallListener[];
  /** The sessions that this caller may see. */
  sessionsFor(caller: Caller): Session[];
  /** Throws `no_session`. */
  sessionNamed(id: string, caller: Caller): Session;
  /** Ends a session, as `stop` does. */
  stopSession(session: Session): Promise<void>;
  /** Runs work after the session's earlier calls, and before its later ones. */
  inTurn<T>(session: Session, call: Call, work: (turn: Call) => Promise<T>): Promise<T>;
  /** A new session in the source's browser and under its rules. If `begin` fails, nothing is left of it. */
  addFork<T>(
    source: Session,
    fork: { name?: string; viewport: Size },
    call: Call,
    begin: (fork: Session, turn: Call) => Promise<T>,
  ): Promise<T>;
}
