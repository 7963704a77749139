import type { LocalCommand } from "../../spec/command.ts";
import { pool } from "./pool.ts";

export const localCommands = (): LocalCommand[] => [pool];
