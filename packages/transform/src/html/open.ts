import {
  Budget,
  decode,
  type HtmlOptions,
  MarkupError,
  PageLoader,
  parseBytes,
  resourcesOf,
  unpack,
  wideEncodingOf,
  withStandardShadowRoots,
} from "@itb/markup";
import { TransformError } from "../error.ts";
import type { Layout } from "../layout/index.ts";
import { snapshot } from "../reading/snapshot.ts";
import { damaged, isSavedPage, unwrap } from "../saved/envelope.ts";
import type { Attributes, Snapshot } from "../tree.ts";
import { RecordedLayout } from "./replay/recorded-layout.ts";
import { Replay } from "./replay/replay.ts";
import { StyleLayout } from "./style-layout.ts";

export interface OpenPage {
  /** A linkedom document. */
  document: Document;
  /** It has geometry only if the page was saved with its layout. */
  layout: Layout;
}

const asText = (bytes: Uint8Array): string => decode(bytes, wideEncodingOf(bytes) ?? "utf-8");

function asTransformError(error: unknown): never {
  throw error instanceof MarkupError ? new TransformError(error.code, error.message, error.hint) : error;
}

/** The file may have been edited, so any fault in reading a recording is the file's. */
function blamingTheFile<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof TransformError || error instanceof MarkupError
      ? error
      : damaged("its records do not fit together");
  }
}

async function open(input: Uint8Array | string, options: HtmlOptions): Promise<OpenPage & { attributes?: Attributes }> {
  const budget = new Budget();
  const { page, resources } = unpack(input, options, budget);
  if (isSavedPage(asText(page.bytes.subarray(0, 2048)))) {
    const replay = blamingTheFile(() => new Replay(unwrap(asText(page.bytes)).recording, budget));
    return { document: replay.document, layout: new RecordedLayout(replay), attributes: replay.recording.attributes };
  }
  const loader = new PageLoader(resources, budget);
  return { document: await loader.build(parseBytes(page, budget), page.url), layout: new StyleLayout(loader.styles) };
}

/** Reads HTML, MHTML or a page from `savePage`, for `snapshot(document, layout)`. */
export async function openHtml(input: Uint8Array | string, options: HtmlOptions = {}): Promise<OpenPage> {
  const { document, layout } = await open(input, options).catch(asTransformError);
  return { document, layout };
}

/** The snapshot of HTML, MHTML or a page from `savePage`. No script runs, and only `readResource` is asked for more. */
export async function snapshotHtml(
  input: Uint8Array | string,
  options: HtmlOptions & { urls?: boolean; debug?: (line: string) => void } = {},
): Promise<Snapshot> {
  const { document, layout, attributes } = await open(input, options).catch(asTransformError);
  const take = (): Snapshot => snapshot(document, layout, { urls: options.urls, debug: options.debug });
  const tree = layout.geometry ? blamingTheFile(take) : take();
  return { ...tree, attributes: { ...tree.attributes, ...attributes } };
}

export interface UnpackedPage {
  url: string;
  /** Decoded, and within the limits. */
  html: string;
  /** A part of the archive, or what `readResource` gives. */
  read(url: URL): Promise<{ bytes: Uint8Array; contentType?: string } | undefined>;
}

/** Takes HTML or MHTML apart, to hand it to a browser. */
export function unpackHtml(input: Uint8Array | string, options: HtmlOptions = {}): UnpackedPage {
  const budget = new Budget();
  try {
    const { page, resources } = unpack(input, options, budget);
    return { url: page.url, html: withStandardShadowRoots(parseBytes(page, budget).html), read: resources };
  } catch (error) {
    asTransformError(error);
  }
}

/** The layout, without geometry, that its style sheets give to a document of your own, such as linkedom's. */
export async function styleLayout(document: Document, options: HtmlOptions = {}): Promise<Layout> {
  const loader = new PageLoader(resourcesOf(options), new Budget());
  await loader
    .load(document, { url: options.url ?? "", encoding: "utf-8", quirks: false, path: [] })
    .catch(asTransformError);
  return new StyleLayout(loader.styles);
}
