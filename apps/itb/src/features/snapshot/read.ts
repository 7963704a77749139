import { editorText } from "@itb/driver";
import { articleOf, convertHtml } from "@itb/fetch/markdown";
import { defineQuery } from "../../core/call/define.ts";
import type { Session } from "../../core/session/session.ts";
import { openClosedRoots } from "../../core/snapshot/closed-roots.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import { locate } from "../../core/targets/locate.ts";
import { ItbError } from "../../protocol/errors.ts";
import { documentOptions, FOR_DOCUMENT, flag, text } from "../../spec/options.ts";
import { withoutMinified } from "./abridge.ts";

const asListing = (code: string): string => `<pre>${code.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;

/** The PDF as it came, so that one from a POST is not asked for again. */
async function pdfHtml({ tab }: Session, selector: string | undefined, signal: AbortSignal): Promise<string> {
  const bytes = await tab.documentBody();
  if (!bytes) {
    const hint = "Save it with `download`, and read the file with `fetch`.";
    throw new ItbError("unsupported", "The tab shows a PDF whose bytes the browser has not kept.", hint);
  }
  const { readBytes } = await import("@itb/fetch");
  return (await readBytes(bytes, "application/pdf", { format: "html", selector, signal })).content;
}

export const read = defineQuery({
  name: "read",
  summary: "Prints the whole page's shown content as a document.",
  examples: ["read work", "read example.com/fares", "read work --selector article --focus refund --max-chars 4000"],
  options: {
    ...documentOptions,
    id: text("Only this element; of an editor, all its text"),
    main: flag("Only the main article"),
    no_urls: flag("Leave link addresses out, as --brief does"),
    urls: flag("With --brief: give link addresses"),
  },
  prints: "content",
  tool: "default",
  looks: true,
  forModel: FOR_DOCUMENT,
  // A step of `do` reads a page that its caller has not seen, and which may be far longer than they think.
  forBrief: { max_chars: 8000 },
  atAddress: true,
  readOnly: true,
  async run(session, { id, selector, format, focus, main, no_urls, urls, max_chars }, call) {
    if (id !== undefined && selector !== undefined)
      throw new ItbError("usage", "Both an id and a selector were given.", "Give one of them.");
    await awaitRest(session);
    await openClosedRoots(session.view);
    let html: string;
    if (id !== undefined) {
      const { view, key } = await locate(session, { id }, call.deadline(0));
      const shown = await view.call("shownHtmlOf", key);
      html = shown.drawsAPart ? asListing(await editorText(view.handle(key))) : shown.html;
    } else
      html = (await session.view.call("shownHtml", selector, true)) ?? (await pdfHtml(session, selector, call.signal));
    html = session.secrets.redact(html);
    const options = { format, focus, maxChars: max_chars, urls: !no_urls && (urls || !call.brief) };
    const source = main ? await articleOf(html) : html;
    let converted = convertHtml(source, options);
    if (call.brief && converted.truncated)
      converted = { ...convertHtml(withoutMinified(source), options), truncated: true };
    // A model gives its terms as it would to a search engine, and cannot know what counts as the article.
    for (const terms of call.brief && focus ? [focus, focus.flatMap((term) => term.split(/[\s,|]+/))] : [])
      if (converted.content === "") converted = convertHtml(html, { ...options, focus: terms });
    return { url: session.tab.url, ...converted };
  },
});
