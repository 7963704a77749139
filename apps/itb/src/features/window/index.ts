import { defineFeature } from "../../core/session/feature.ts";
import type { LocalCommand } from "../../spec/command.ts";
import { actAsPerson } from "./host/act.ts";
import { followSession } from "./host/follow.ts";
import { hideWindowAddress, refuseWindowTab, withholdWindowTab } from "./host/off-limits.ts";
import { stepsListener } from "./host/steps.ts";
import { watchTab } from "./host/watch.ts";
import { windowCommand } from "./window.ts";

export const feature = defineFeature({
  commands: [],
  prepare: (_, { rules }) => (rules?.toolsOnly ? hideWindowAddress : undefined),
  operations: { followSession, watchTab, actAsPerson },
  listener: {
    ...stepsListener,
    onStart(call) {
      refuseWindowTab(call, true);
      stepsListener.onStart(call);
    },
    onTarget(call, target) {
      refuseWindowTab(call);
      stepsListener.onTarget(call, target);
    },
    onActed: (call) => refuseWindowTab(call),
    onSettled: (call) => refuseWindowTab(call),
    onEnd(call, report) {
      stepsListener.onEnd(call);
      return withholdWindowTab(call, report);
    },
  },
});

export const localCommands = (): LocalCommand[] => [windowCommand];
