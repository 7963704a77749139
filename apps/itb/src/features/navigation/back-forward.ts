import { traverseHistory } from "@itb/driver";
import { arrival } from "../../core/call/arrival.ts";
import { defineAction } from "../../core/call/define.ts";
import { loadOptions } from "../../spec/options.ts";

const step = <Direction extends "back" | "forward">(direction: Direction) =>
  defineAction({
    name: direction,
    summary: `Goes ${direction} one page.`,
    examples: [`${direction} work`],
    options: loadOptions,
    tool: direction === "back" ? "default" : "extra",
    harmless: true,
    page: "own",
    leavesPage: true,
    async run(session, { timeout }) {
      await traverseHistory(session.tab, direction, timeout * 1000);
      return arrival(session);
    },
  });

export const back = step("back");
export const forward = step("forward");
