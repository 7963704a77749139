import type * as z from "zod";
import { defineFeature } from "../../core/session/feature.ts";
import type { LocalCommand } from "../../spec/command.ts";
import { flowCommand } from "./flow.ts";
import { history } from "./history.ts";
import { replayFlow, saveFlow, tieSession } from "./operations.ts";
import { recorder } from "./recorder.ts";
import { replayWith } from "./replay.ts";

export const feature = defineFeature({
  commands: [history],
  listener: recorder,
  operations: { saveFlow, replayFlow, tieSession },
});

export const localCommands = (sessionOptions: z.ZodRawShape): LocalCommand[] => [
  flowCommand(),
  replayWith(sessionOptions),
];
