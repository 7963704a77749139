import { convertHtml } from "@itb/fetch/markdown";
import * as z from "zod";
import { defineQuery } from "../declaration/command.ts";
import { count, list, text } from "../declaration/options.ts";
import { awaitRest } from "../session/snapshot.ts";

export const read = defineQuery({
  name: "read",
  summary: "Prints the whole page's shown content as a document.",
  examples: ["read work", "read work --selector article --focus refund --max-chars 4000"],
  options: {
    selector: text("Only what this CSS selector matches"),
    format: z.enum(["markdown", "text", "html"]).default("markdown").describe("The document's format"),
    focus: list("Only the passages about these terms").optional(),
    max_chars: count("Cut the document at this length"),
  },
  prints: "content",
  tool: "default",
  readOnly: true,
  async run(session, { selector, format, focus, max_chars }) {
    await awaitRest(session);
    const html = session.secrets.redact(await session.view.call("shownHtml", selector));
    return { url: session.tab.url, ...convertHtml(html, { format, focus, maxChars: max_chars }) };
  },
});
