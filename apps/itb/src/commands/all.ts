import type { Command } from "../declaration/command.ts";
import { doctor } from "./doctor.ts";
import { helpFor } from "./help.ts";
import { install } from "./install.ts";
import { list } from "./list.ts";
import { sessionCommands } from "./session-commands.ts";
import { start } from "./start.ts";
import { stop } from "./stop.ts";
import { transform } from "./transform.ts";

export const commands: readonly Command[] = [
  start,
  stop,
  list,
  ...sessionCommands,
  transform,
  doctor,
  install,
  helpFor(() => commands),
];
