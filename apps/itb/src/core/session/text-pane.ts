import { type Converted, convertHtml } from "@itb/fetch/markdown";
import type { Attributes, Snapshot } from "@itb/transform";
import { usage } from "../../spec/arguments.ts";
import type { ArgsOf } from "../../spec/command.ts";
import type { documentOptions } from "../../spec/options.ts";

export type ReadArgs = ArgsOf<typeof documentOptions>;

/** The snapshot of a pane that shows lines of text. */
export function textSnapshot(attributes: Attributes, text: string): Snapshot {
  const block = { tag: "block" as const, attributes: { pre: true }, children: [text] };
  return { tag: "viewport", attributes, children: text ? [{ tag: "text", attributes: {}, children: [block] }] : [] };
}

/** `read` for such a pane. Each line is a passage for `focus`. Secrets must be masked before the text is cut here. */
export function readText(text: string, { selector, format, focus, max_chars }: ReadArgs): Converted {
  if (selector !== undefined) throw usage("This tab has only lines of text, so use --focus for --selector.", "read");
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const html = `<pre>${focus?.length ? escaped.replaceAll("\n", "</pre><pre>") : escaped}</pre>`;
  const { content, truncated } = convertHtml(html, {
    format: format === "html" ? format : "text",
    focus,
    maxChars: max_chars,
  });
  return { content: focus?.length ? content.replaceAll("\n\n", "\n") : content, truncated };
}
