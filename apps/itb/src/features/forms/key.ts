import { focus, focusedElement, parseChord } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import { checkTarget, hasTarget } from "../../core/targets/locate.ts";
import { aimAt } from "../../core/targets/pointing.ts";
import { list, targetOptions } from "../../spec/options.ts";

export const key = defineAction({
  name: "key",
  summary: "Presses keys, in the target or where the focus is.",
  examples: ["key work Enter", "key work --id editor ControlOrMeta+a Delete", "key work Shift+Tab"],
  positional: ["keys"],
  options: { keys: list("Keys or chords, such as Enter or Shift+Tab"), ...targetOptions },
  tool: "default",
  waitsForPage: true,
  target: "element",
  check(args) {
    checkTarget("key", args);
    args.keys.forEach(parseChord);
  },
  async run(session, args, call) {
    const { tab } = session;
    if (hasTarget(args)) {
      const { view, key } = await aimAt(session, args, call.deadline(args.timeout));
      await focus(view.handle(key));
    }
    for (const chord of args.keys) {
      call.signal.throwIfAborted();
      await tab.keyboard.press(chord, tab.frames.size > 1 ? (await focusedElement(tab)).frame : tab.top);
    }
    return {};
  },
});
