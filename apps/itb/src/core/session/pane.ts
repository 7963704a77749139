import type { Snapshot } from "@itb/transform";
import type * as z from "zod";
import type { Args } from "../../spec/command.ts";
import type { Progress } from "./progress.ts";

/** A tab that is not a web page, such as a terminal. */
export interface Pane {
  readonly kind: string;
  readonly url: string;
  readonly title: string;
  /** What shows; with `full`, all that it holds. */
  capture(options: { full?: boolean }): Promise<Snapshot>;
  /** All of its text, which `wait` searches. */
  text(): Promise<string>;
  /** Its own way to run commands, by name. Any other that needs a page is `unsupported`. */
  readonly commands: Record<string, (args: never, call: Progress) => Promise<object>>;
  /** Takes the person's own input, of which no listener hears. */
  relay?(input: { chord: string } | { text: string }): Promise<void>;
  close(): Promise<void>;
}

/** A kind of pane that `tab new` can open. */
export interface PaneKind {
  /** They join those of `tab`. */
  options: z.ZodRawShape;
  /** Undefined if these arguments do not ask for one. */
  open(args: Args, call: Progress): Promise<Pane | undefined>;
}
