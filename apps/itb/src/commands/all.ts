import type { Command } from "../declaration/command.ts";
import { doctor } from "./doctor.ts";
import { fetchCommand } from "./fetch.ts";
import { helpFor } from "./help.ts";
import { install } from "./install.ts";
import { list } from "./list.ts";
import { mcpFor } from "./mcp.ts";
import { parallel } from "./parallel.ts";
import { pool } from "./pool.ts";
import { run } from "./run.ts";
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
  fetchCommand,
  run,
  mcpFor(() => commands),
  parallel,
  pool,
  doctor,
  install,
  helpFor(() => commands),
];
