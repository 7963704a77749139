import type { Block } from "./markdown/blocks.ts";

/** What a page or document says about itself. It is not painted, so each value is cut at 200 characters. */
export interface Metadata {
  description?: string;
  author?: string;
  language?: string;
  keywords?: string;
  published?: string;
  modified?: string;
  site_name?: string;
  canonical_url?: string;
  /** The pages of a PDF, the slides of a presentation, or the sheets of a workbook. */
  pages?: number;
}

/** A page or document once it is read, before it is written in a format. */
export interface Content {
  title: string;
  metadata: Metadata;
  blocks: Block[];
  /** Missing for plain text, which has no markup. */
  html?: () => string;
}

const MAX_UNPAINTED = 200;

export function brief(text: string | null | undefined): string {
  return [...(text ?? "").replace(/\s+/g, " ").trim()].slice(0, MAX_UNPAINTED).join("");
}

/** Leaves out what is empty. */
export function metadataOf(values: { [Key in keyof Metadata]?: Metadata[Key] | null | undefined }): Metadata {
  const entries = Object.entries(values).map(([key, value]) => [key, typeof value === "number" ? value : brief(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}
