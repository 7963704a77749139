import type { SessionRecord } from "@itb/session-store/lookup";
import type { ErrorReport } from "./errors.ts";

/** Raise it when a client and a host of different releases could misread each other. */
export const PROTOCOL = 1;
/** A busy host sends an empty line this often, so that a caller can tell it from a frozen one. */
export const HEARTBEAT_MS = 2000;
export const HOST_SILENCE_MS = 20_000;
/** A caller counts silence in steps this long, so that a pause of its own counts as one and no more. */
export const SILENCE_STEP_MS = 1000;

export interface SuccessReport {
  status: "success";
  [key: string]: unknown;
}

export type Report = SuccessReport | ErrorReport;

/** Limits that an operator sets on a caller who may have been misled. Absent keys limit nothing. */
export interface Rules {
  /** Files are reached only under these real paths, and never in ITB_HOME. */
  roots?: string[];
  /** A secret needs its `_DOMAINS`. */
  boundSecrets?: boolean;
  /** Only commands and options that are declared as tools. */
  toolsOnly?: boolean;
  /** Only sessions that were started under this owner. */
  owner?: string;
  /** Requests go only to these hosts. A call may name fewer. */
  allowDomains?: string[];
  blockDomains?: string[];
  /** No request goes to a loopback, private or link-local address. */
  publicOnly?: boolean;
  /** The default folder for downloads, which need not be under a root. */
  downloads?: string;
}

/** Paths and `ITB_*` variables are the caller's, not the host's. */
export interface Caller {
  cwd: string;
  env: Record<string, string>;
  rules?: Rules;
  /** Whether a person or a shell reads the answer, rather than a program. */
  commandLine?: boolean;
  /** Whether the answer is brief text for a model. Absent, it is as the session was started. */
  brief?: boolean;
}

export type RequestBody =
  /** `stdin` is in base64, and is sent only once a reply has asked for it. */
  | { session: string; argv: string[]; stdin?: string }
  | { start: string[] }
  | { session: string; command: string; args: Record<string, unknown> }
  | { operation: string; params: unknown };

/** One line of JSON on the host's socket. */
export type Request = { protocol: number; token: string; id: number; caller: Caller } & RequestBody;

export interface Output {
  stdout: string;
  stderr: string;
  exit: number;
}

/** A request with `argv` or `start` gets `output`, or nothing if the client must handle it itself. Any other gets `report`. */
export interface Reply {
  id: number;
  output?: Output;
  /** Nothing was done, for the arguments name standard input. */
  needsStdin?: boolean;
  report?: Report;
  debug?: string[];
  /** An operation's news ahead of its answer, which is still to come. */
  message?: Record<string, unknown>;
}

/** How to reach a host. */
export interface HostAddress {
  protocol: number;
  socket: string;
  token: string;
  /** Its temporary files, the browser's profile among them. */
  scratch: string;
}

export interface SessionDetails extends HostAddress {
  browser: string;
  owner?: string;
  /** The folder that it was started from. */
  cwd?: string;
  brief?: boolean;
}

export type StoredSession = SessionRecord<SessionDetails>;

export interface PoolStatus {
  name: string;
  ready: number;
  leased: number;
  size: number;
  browser: string;
  pid: number;
  /** Why it cannot fill up just now. */
  problem?: string;
}
