import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { scrollToText } from "../../core/lists/search.ts";
import type { Match } from "../../core/page/reader.ts";
import { openClosedRoots } from "../../core/snapshot/closed-roots.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import { placedOnTop } from "../../core/targets/locate.ts";
import { flag } from "../../spec/options.ts";
import type { Unsearched } from "./page/search.ts";

function hintFor({ closed, partial }: Unsearched): string | undefined {
  const opens =
    closed.length > 0 &&
    `The text is in a closed section: click ${closed[0]?.id}, ${JSON.stringify(closed[0]?.text)}, to open it.`;
  const scrolls =
    partial.length > 0 && `The page holds only a part of ${partial.join(" and ")}: --scroll searches the rest.`;
  return [opens, scrolls].filter(Boolean).join(" ") || undefined;
}

export const find = defineQuery({
  name: "find",
  summary: "Finds text anywhere on the page. Each match can be a target.",
  examples: ["find work 'refund policy'"],
  positional: ["text"],
  options: {
    text: z.string().trim().min(1).describe("The text to find"),
    limit: z.int().positive().default(100).describe("The most matches to give"),
    scroll: flag("Scroll through lists that hold only some of their rows"),
    frames: z.enum(["all"]).optional().describe("Look in cross-origin frames too"),
  },
  tool: "default",
  looks: true,
  readOnly: true,
  // The hint names the control, and is of use only where nothing was found.
  news: ({ closed_sections: closed, partial_lists: partial, hint, ...rest }) => ({
    ...rest,
    hint: closed && !partial && (rest.matches as Match[]).length > 0 ? undefined : hint,
  }),
  async run(session, { text, limit, frames, scroll }, call) {
    await awaitRest(session);
    const matches: Match[] = [];
    const { closed, partial }: Unsearched = { closed: [], partial: [] };
    let gap: string | undefined;
    for await (const view of frames ? session.view.andBelow() : [session.view]) {
      await openClosedRoots(view);
      if (scroll && matches.length === 0) gap ??= await scrollToText(call, view, text);
      const found = await view.call("search", text, limit + 1);
      matches.push(...found.matches.map((match) => placedOnTop(view, match)));
      closed.push(...found.closed);
      if (!scroll || gap) partial.push(...found.partial);
    }
    return {
      matches: matches.slice(0, limit),
      truncated: matches.length > limit || undefined,
      closed_sections: closed.length > 0 ? closed : undefined,
      partial_lists: partial.length > 0 ? partial : undefined,
      hint: gap ?? hintFor({ closed, partial }),
    };
  },
});
