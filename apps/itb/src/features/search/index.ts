import type { LocalCommand } from "../../spec/command.ts";

export const localCommands = (): LocalCommand[] => [];
