import type { LocalCommand } from "../../spec/command.ts";
import { doctor } from "./doctor.ts";
import { install } from "./install.ts";

export const localCommands = (): LocalCommand[] => [doctor, install];
