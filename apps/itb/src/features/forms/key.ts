import { focus, focusedElement, inspectField, parseChord } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { checkTarget, hasTarget } from "../../core/targets/locate.ts";
import { aimAt } from "../../core/targets/pointing.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { flag, list, targetOptions } from "../../spec/options.ts";

const MOST_REPEATS = 1000;

export const key = defineAction({
  name: "key",
  summary: "Presses keys, in the target or where the focus is.",
  examples: [
    "key work Enter",
    "key work --id editor ControlOrMeta+a Delete",
    "key work ArrowRight --repeat 12",
    "key work --down Shift",
  ],
  positional: ["keys"],
  options: {
    keys: list("Keys or chords, such as Enter or Shift+Tab"),
    ...targetOptions,
    repeat: z.int().min(1).max(MOST_REPEATS).optional().describe("Press them so many times"),
    down: flag("Keep them down, across calls"),
    up: flag("Let them go"),
  },
  tool: "default",
  waitsForPage: true,
  types: true,
  target: "element",
  check(args) {
    checkTarget("key", args);
    checkChoice("key", args, ["repeat", "down", "up"]);
    args.keys.forEach(parseChord);
  },
  async run(session, args, call) {
    const { tab } = session;
    if (hasTarget(args)) {
      const { view, key } = await aimAt(session, args, call.deadline(args.timeout));
      await focus(view.handle(key));
    }
    const { keys, repeat = 1, down, up } = args;
    // One key is repeated in one go.
    const [rounds, times] = keys.length === 1 ? [1, repeat] : [repeat, 1];
    for (const chord of Array.from({ length: rounds }, () => keys).flat()) {
      call.signal.throwIfAborted();
      // Each key may move the focus.
      const focused = await focusedElement(tab);
      const field = await inspectField(focused).catch(() => undefined);
      await call.noteInput({
        kind: "keys",
        host: field?.host ?? "",
        password: field?.password === true,
        secret: false,
      });
      const { frame } = focused;
      if (down || up) await tab.keyboard[down ? "down" : "up"](chord, frame);
      else await tab.keyboard.press(chord, frame, times);
    }
    return {};
  },
});
