import { convertHtml } from "@itb/fetch/markdown";
import { defineQuery } from "../../core/call/define.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import { documentOptions, FOR_DOCUMENT } from "../../spec/options.ts";

export const read = defineQuery({
  name: "read",
  summary: "Prints the whole page's shown content as a document.",
  examples: ["read work", "read example.com/fares", "read work --selector article --focus refund --max-chars 4000"],
  options: documentOptions,
  prints: "content",
  tool: "default",
  looks: true,
  forModel: FOR_DOCUMENT,
  atAddress: true,
  readOnly: true,
  async run(session, { selector, format, focus, max_chars }) {
    await awaitRest(session);
    const html = session.secrets.redact(await session.view.call("shownHtml", selector));
    return { url: session.tab.url, ...convertHtml(html, { format, focus, maxChars: max_chars }) };
  },
});
