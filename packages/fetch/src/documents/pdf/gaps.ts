import { tag } from "../common/html.ts";
import type { Omissions } from "../common/omissions.ts";
import { MISPLACED_VOWEL, UNKNOWN } from "./characters.ts";
import { area, type Box, holds, least } from "./geometry.ts";
import type { Insert } from "./layout.ts";
import type { Painted } from "./painter.ts";
import type { Word } from "./words.ts";

/** Shares of the page. Smaller pictures are taken for logos and icons. */
const [SCAN_AREA, PICTURE_AREA] = [0.5, 0.06];
/** A scan may bear a stamp or a page number in real text. */
const MAX_WORDS_ON_SCAN = 25;
const MIN_OUTLINED_LETTERS = 40;

/** The marks for what a page shows, and its words do not say. */
export function gapsOf(
  { pictures, outlines }: Painted,
  words: readonly Word[],
  page: Box,
  number: number,
  omissions: Omissions,
): Insert[] {
  const where = `page ${number}`;
  const mark = (kind: string, top: number, what: string): Insert => ({
    top,
    html: tag("p", omissions.html(kind, where, what)),
  });
  const marks: Insert[] = [];
  const covered = pictures.reduce((sum, picture) => sum + area(picture), 0) / area(page);
  const isTranscribed = words.some((word) => word.pen.ink === "none");
  if (!isTranscribed && (words.length ? covered > SCAN_AREA && words.length <= MAX_WORDS_ON_SCAN : covered > 0)) {
    const top = least(pictures, (picture) => picture.top);
    marks.push(
      words.length
        ? mark("picture", top, `a picture or scan that fills ${where}`)
        : mark("scanned_page", top, `scanned ${where}`),
    );
  } else {
    for (const picture of pictures.filter((each) => area(each) > PICTURE_AREA * area(page)).slice(0, 20)) {
      const isBackground =
        words.filter((word) => holds(picture, word.left, word.baseline)).length > (isTranscribed ? 0 : 5);
      if (!isBackground) marks.push(mark("picture", picture.top, `a picture on ${where}`));
    }
  }
  if (outlines.length >= MIN_OUTLINED_LETTERS && outlines.length > 4 * words.length) {
    marks.push(
      mark(
        "drawing",
        least(outlines, (outline) => outline.top),
        `a drawing, or text drawn as shapes, on ${where}`,
      ),
    );
  }
  // A lone unknown glyph is a bullet or an icon.
  if (words.some(({ text }) => text.length > 1 && text.includes(UNKNOWN))) {
    marks.push(
      mark("characters", page.bottom, `characters on ${where} that their font does not name, shown as ${UNKNOWN}`),
    );
  }
  if (words.some(({ text }) => MISPLACED_VOWEL.test(text))) {
    marks.push(mark("spelling", page.bottom, `the true spelling on ${where}, whose Indic letters are out of order`));
  }
  return marks;
}
