// A picture of the viewport in which no secret can be read.
import { takePicture } from "@itb/driver";
import type { Box } from "@itb/transform";
import type { Session } from "../../core/session/session.ts";
import type { TextRun } from "./page/masking.ts";

export interface Picture {
  /** A JPEG, in base64. */
  data: string;
  width: number;
  height: number;
  /** The words that it leaves readable, one of which may turn out to be a secret later. */
  legible: string;
  target?: Box;
}

const MOST_WIDTH = 1280;

/** The places of the texts that hold a secret, alone or joined to their neighbours as the boxes of a code are. */
function placesOfSecrets(texts: string[], mask: (text: string) => string): Set<number> {
  const masked = (from: number, to: number): string => mask(texts.slice(from, to).join(""));
  const holdsOne = (from: number, to: number): boolean => masked(from, to) !== texts.slice(from, to).join("");
  const firstWhere = (low: number, high: number, test: (at: number) => boolean): number => {
    const middle = (low + high) >> 1;
    return low >= high ? low : test(middle) ? firstWhere(low, middle, test) : firstWhere(middle + 1, high, test);
  };
  const places = new Set(texts.flatMap((text, at) => (mask(text) === text ? [] : at)));
  for (let start = 0; start < texts.length && holdsOne(start, texts.length); ) {
    let end = firstWhere(start + 1, texts.length, (at) => holdsOne(start, at));
    let begin = firstWhere(start + 1, end, (at) => !holdsOne(at, end)) - 1;
    // A long part of a secret is masked as the whole is, so the rest may lie on either side.
    while (
      end < texts.length &&
      masked(begin, end + 1).length < masked(begin, end).length + (texts[end] as string).length
    )
      end++;
    while (
      begin > start &&
      masked(begin - 1, end).length < masked(begin, end).length + (texts[begin - 1] as string).length
    )
      begin--;
    for (let at = begin; at < end; at++) places.add(at);
    start = end;
  }
  return places;
}

async function readRuns(session: Session): Promise<TextRun[]> {
  let runs: TextRun[] = [];
  for await (const view of session.view.andBelow())
    runs = runs.concat((await view.call("textRunsInView")).map((run) => ({ ...run, box: view.boxToTop(run.box) })));
  return runs;
}

/** Throws if the page or one of its frames cannot say where its words are. */
export async function takeSafePicture(session: Session): Promise<Picture> {
  const { tab, view, secrets } = session;
  // The page may move while it is painted, so its words are placed both before and after.
  const before = await readRuns(session);
  const taken = Buffer.from(await takePicture(tab, { format: "jpeg" })).toString("base64");
  const after = await readRuns(session);
  const [boxes, legible]: [Box[], Set<string>] = [[], new Set()];
  for (const runs of [before, after]) {
    const places = placesOfSecrets(
      runs.map(({ text }) => text),
      (text) => secrets.redactLog(text),
    );
    const isHidden = (run: TextRun, at: number): boolean => places.has(at) || run.isPassword === true;
    boxes.push(...runs.filter(isHidden).map(({ box }) => box));
    legible.add(runs.map((run, at) => (isHidden(run, at) ? "\0" : run.text)).join(""));
  }
  const { width, height } = await view.call("viewport");
  const data = boxes.length > 0 || width > MOST_WIDTH ? await view.call("blackOut", taken, boxes, MOST_WIDTH) : taken;
  await session.enforcePolicy();
  return { data, width, height, legible: [...legible].join("\0") };
}
