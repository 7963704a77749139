import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import type { Match } from "../../core/page/reader.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import { placedOnTop } from "../../core/targets/locate.ts";

export const find = defineQuery({
  name: "find",
  summary: "Finds text anywhere on the page. Each match can be a target.",
  examples: ["find work 'refund policy'"],
  positional: ["text"],
  options: {
    text: z.string().trim().min(1).describe("The text to find"),
    limit: z.int().positive().default(100).describe("The most matches to give"),
    frames: z.enum(["all"]).optional().describe("Look in cross-origin frames too"),
  },
  tool: "default",
  looks: true,
  readOnly: true,
  async run(session, { text, limit, frames }) {
    await awaitRest(session);
    const matches: Match[] = [];
    for await (const view of frames ? session.view.andBelow() : [session.view]) {
      matches.push(...(await view.call("find", text, limit + 1)).map((match) => placedOnTop(view, match)));
    }
    return { matches: matches.slice(0, limit), truncated: matches.length > limit || undefined };
  },
});
