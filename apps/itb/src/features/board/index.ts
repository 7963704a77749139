import type { LocalCommand } from "../../spec/command.ts";
import { board } from "./board.ts";

export const localCommands = (): LocalCommand[] => [board];
