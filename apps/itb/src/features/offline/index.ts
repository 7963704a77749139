import type { LocalCommand } from "../../spec/command.ts";
import { transform } from "./transform.ts";

export const localCommands = (): LocalCommand[] => [transform];
