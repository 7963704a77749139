import { localCommands, sessionCommands } from "../../registry.ts";
import type { Command } from "../../spec/command.ts";
import { mcpFor } from "../mcp/command.ts";
import { completion } from "./completion.ts";
import { helpFor } from "./help.ts";
import { run } from "./run.ts";

const all = (): readonly Command[] => commands;

/** The features' commands, and those of the front ends themselves. */
export const commands: readonly Command[] = [
  ...localCommands(),
  ...sessionCommands,
  run,
  mcpFor(all),
  completion,
  helpFor(all),
];
