import type * as z from "zod";
import type { LocalCommand } from "../../spec/command.ts";
import { list } from "./list.ts";
import { startWith } from "./start.ts";
import { stop } from "./stop.ts";

export const localCommands = (sessionOptions: z.ZodRawShape): LocalCommand[] => [startWith(sessionOptions), stop, list];
