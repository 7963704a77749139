import type { Content, Metadata, Omission } from "../content.ts";
import { cut, type Passage, render } from "../markdown/render.ts";
import type { ContentOptions } from "./options.ts";

export interface FetchReport {
  /** Where the redirects ended. */
  url: string;
  title: string;
  content_type: string;
  metadata: Metadata;
  content: string;
  truncated: boolean;
  cached: boolean;
  retrieval_path: "http" | "browser" | "file";
  /** Why a browser was used or, on another path, why one would show more. */
  fallback_reason: "needs_scripts" | "robot_check" | `http_${number}` | null;
  passages: Passage[];
  /** What could not be given as text. It is missing if nothing was left out. */
  omitted?: Omission[];
  /** The content is a check that turns robots away, and not what was asked for. It is missing otherwise. */
  blocked?: true;
}

export type Retrieval = Pick<
  FetchReport,
  "url" | "content_type" | "cached" | "retrieval_path" | "fallback_reason" | "blocked"
>;

export function reportOf(
  { title, metadata, blocks, html, omitted }: Content,
  source: Retrieval,
  options: ContentOptions,
): FetchReport {
  const converting = { format: options.format ?? "markdown", focus: options.focus, maxChars: options.maxChars };
  const { passages, ...rendered } = render(blocks, converting);
  const isMarkup = converting.format === "html" && html && !options.focus?.length;
  const { url, content_type, ...retrieval } = source;
  return {
    url,
    title,
    content_type,
    metadata,
    ...(isMarkup ? cut(html(), converting) : rendered),
    ...retrieval,
    passages,
    ...(omitted?.length ? { omitted } : {}),
  };
}
