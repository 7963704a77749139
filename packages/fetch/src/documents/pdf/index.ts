import { getMeta } from "unpdf";
import { brief, metadataOf, type ReadDocument, type ReadOptions } from "../../content.ts";
import { FetchError } from "../../errors.ts";
import type { Limits } from "../../limits.ts";
import { tag } from "../common/html.ts";
import { Omissions } from "../common/omissions.ts";
import { withTextsInTags } from "./actual-text.ts";
import { type Annotation, commentsOf, filledWords, shownAnnotations } from "./annotations.ts";
import type { Font } from "./fonts.ts";
import { gapsOf } from "./gaps.ts";
import type { Matrix } from "./geometry.ts";
import { Layout } from "./layout.ts";
import { usualSize } from "./lines.ts";
import { openPdf, operatorNames, type Pdf } from "./open.ts";
import { Painter } from "./painter.ts";
import { checkStreams } from "./streams.ts";
import { withStruckMarked } from "./struck.ts";
import { seenWords } from "./visibility.ts";
import { withoutOverprint } from "./words.ts";

type PdfPage = Awaited<ReturnType<Pdf["getPage"]>>;

/** The pages that a selector such as `#page-2, #page-5 table` can match; for any other, all. */
function pagesFor(selector: string | undefined, count: number): number[] {
  const named = selector
    ?.split(",")
    .map((part) => Number(/^\s*(?:section)?#page-(\d+)(?:[\s>][^+~()]*)?$/.exec(part)?.[1]));
  const all = Array.from({ length: count }, (_, index) => index + 1);
  return named?.every(Boolean) ? all.filter((number) => named.includes(number)) : all;
}

/** Fonts reach this side of PDF.js a moment after the operators that use them. A font that failed is its error's text. */
async function fontsOf(page: PdfPage, names: Iterable<unknown>): Promise<Map<unknown, Font | undefined>> {
  const fonts = new Map<unknown, Font | undefined>();
  for (const name of names) {
    const loaded: unknown = await new Promise((resolve) => page.commonObjs.get(String(name), resolve));
    if (!loaded || typeof loaded !== "object") continue;
    const { name: fontName, bold, black, vertical, isType3Font, fontMatrix, bbox } = loaded as Required<Font>;
    fonts.set(name, { name: fontName, bold, black, vertical, isType3Font, fontMatrix, bbox });
  }
  return fonts;
}

async function readPages(pdf: Pdf, limits: Limits, options: ReadOptions, omissions: Omissions): Promise<string> {
  const operators = await operatorNames();
  const layers = await pdf.getOptionalContentConfig();
  const isLayerShown = (layer: unknown): boolean => layers.isVisible(layer);
  const layout = new Layout();
  let size = 0;
  for (const number of pagesFor(options.selector, pdf.numPages)) {
    limits.checkTime();
    const page = await pdf.getPage(number);
    const { transform, width, height } = page.getViewport({ scale: 1 });
    const [matrix, bounds] = [transform as unknown as Matrix, { left: 0, top: 0, right: width, bottom: height }];
    const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
    const used = argsArray.filter((_, at) => operators.get(fnArray[at] ?? 0) === "dependency").flat();
    const fonts = await fontsOf(page, new Set(used.filter((name) => /^g_.*_f\w+$/.test(name))));
    const annotations = shownAnnotations((await page.getAnnotations()) as Annotation[], matrix, bounds);
    const painted = new Painter(matrix, bounds, { operators, fonts, isLayerShown }).paint(fnArray, argsArray);
    size += painted.words.reduce((sum, word) => sum + word.text.length + 1, 0);
    limits.checkSize(size, "The document's text");
    const read = (): void => {
      const printed = withStruckMarked(withoutOverprint(seenWords(painted)), painted.rules);
      const words = annotations.length
        ? [...printed, ...filledWords(annotations, printed, usualSize(printed) || 10)]
        : printed;
      const comments = options.include.includes("annotations") ? commentsOf(annotations, printed) : [];
      layout.addPage(number, words, painted.rules, [...gapsOf(painted, words, bounds, number, omissions), ...comments]);
    };
    // Guarding against time costs more than laying out a usual page.
    if (painted.words.length + annotations.length > 3000) limits.run(read);
    else read();
    page.cleanup();
  }
  const isAllScans = omissions.all.some(({ kind }) => kind === "scanned_page") && size === 0;
  if (isAllScans && options.selector === undefined) {
    throw new FetchError(
      "bad_input",
      "The PDF holds only pictures, such as scans.",
      "Run it through text recognition (OCR) first.",
    );
  }
  return layout.html();
}

export async function readPdf(bytes: Buffer, limits: Limits, options: ReadOptions): Promise<ReadDocument> {
  const pdf = await openPdf(withTextsInTags(bytes, checkStreams(bytes, limits)));
  const stop = (): void => void pdf.loadingTask.destroy().catch(() => {});
  limits.signal.addEventListener("abort", stop);
  try {
    const omissions = new Omissions();
    let html = await readPages(pdf, limits, options, omissions);
    const { info } = await getMeta(pdf, { parseDates: true });
    if (info.IsXFAPresent && !info.IsAcroFormPresent)
      html += tag("p", omissions.html("form", "the document", "an XFA form"));
    for (const { filename } of Object.values<{ filename: string }>((await pdf.getAttachments()) ?? {})) {
      html += tag("p", omissions.html("attachment", brief(filename), `the attached file ${brief(filename)}`));
    }
    return {
      html,
      omitted: omissions.all,
      title: brief(info.Title),
      metadata: metadataOf({
        description: info.Subject,
        author: info.Author,
        language: info.Language,
        keywords: info.Keywords,
        published: info.CreationDate?.toJSON(),
        modified: info.ModDate?.toJSON(),
        pages: pdf.numPages,
      }),
    };
  } finally {
    limits.signal.removeEventListener("abort", stop);
    await pdf.loadingTask.destroy();
  }
}
