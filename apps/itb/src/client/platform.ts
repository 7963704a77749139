import { deno } from "./deno.ts";
import { node } from "./node.ts";

/** Sends one message, and passes on what comes back. `onEnd` says whether it had connected. Returns the way to hang up. */
export type Exchange = (
  socket: string,
  message: string,
  onText: (text: string) => void,
  onEnd: (connected: boolean) => void,
) => () => void;

/** The little that the thin client needs. */
export interface Platform {
  args: string[];
  env: Record<string, string | undefined>;
  os: string;
  cwd(): string;
  list(folder: string): string[];
  read(file: string): string;
  /** All of standard input in base64, unless that is a terminal. */
  pipedInput?(): string | undefined;
  exchange: Exchange;
  /** Returns the function that calls it off. */
  after(ms: number, callback: () => void): () => void;
  write(stream: 1 | 2, bytes: Uint8Array): number;
  exit(status: number): never;
}

export const platform: Platform = "Deno" in globalThis ? deno() : node();
