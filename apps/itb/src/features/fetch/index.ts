import type { LocalCommand } from "../../spec/command.ts";
import { fetchCommand } from "./fetch.ts";

export const localCommands = (): LocalCommand[] => [fetchCommand];
