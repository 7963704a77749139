import { fetchCommand } from "../../features/fetch/fetch.ts";
import { transform } from "../../features/offline/transform.ts";
import { pool } from "../../features/pools/pool.ts";
import { list } from "../../features/sessions/list.ts";
import { start } from "../../features/sessions/start.ts";
import { stop } from "../../features/sessions/stop.ts";
import { doctor } from "../../features/setup/doctor.ts";
import { install } from "../../features/setup/install.ts";
import { parallel } from "../../features/steps/parallel.ts";
import { sessionCommands } from "../../registry.ts";
import type { Command } from "../../spec/command.ts";
import { mcpFor } from "../mcp/command.ts";
import { helpFor } from "./help.ts";
import { run } from "./run.ts";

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
