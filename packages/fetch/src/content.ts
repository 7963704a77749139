import type { Limits } from "./limits.ts";

/** A paragraph, heading, list item, table row or piece of code. */
export interface Block {
  markdown: string;
  plain: string;
  /** The level, if this is a heading. */
  heading?: number;
  /** Neighbours of one group (a list, a table) have no empty line between them. */
  group?: object;
  /** The block without which this one makes no sense: a row's header, a definition's term. */
  header?: Block;
}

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

/** Something that a document shows and that could not be given as text. The content has a mark in its place. */
export interface Omission {
  /** Such as `scanned_page`, `chart`, `formula` or `attachment`. */
  kind: string;
  /** Such as `page 2`, `slide 3` or `Costs!B4`. */
  where: string;
}

/** The parts of a document that are read only on request: comments and notes in the margin; headers and footers. */
export const OPTIONAL_PARTS = ["annotations", "headers"] as const;
export type OptionalPart = (typeof OPTIONAL_PARTS)[number];

/** What the caller wants of a document. */
export interface ReadOptions {
  include: readonly OptionalPart[];
  /** Is applied to the reader's HTML afterwards, so a reader may skip what cannot match. */
  selector?: string | undefined;
}

/** Every reader gives HTML, so that all formats share one way to Markdown. */
export interface ReadDocument {
  html: string | (() => string);
  /** The same content, from a reader whose HTML would be too large to parse. Links in it are absolute. */
  blocks?: Block[] | undefined;
  title: string;
  metadata: Metadata;
  omitted?: Omission[];
}

export type DocumentReader = (
  bytes: Buffer,
  mediaType: string,
  limits: Limits,
  options: ReadOptions,
) => Promise<ReadDocument>;

/** A page or document once it is read, before it is written in a format. */
export interface Content {
  title: string;
  metadata: Metadata;
  blocks: Block[];
  omitted?: Omission[] | undefined;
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
