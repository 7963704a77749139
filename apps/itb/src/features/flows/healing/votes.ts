// The weak signs: how far a candidate agrees with a target in each, and which of them tell twins apart.
import type { FlowTarget, Hints } from "../model/format.ts";
import { isAlike, isSame, overlap } from "./wording.ts";

/** An element as it is now. */
export interface Candidate extends FlowTarget {
  hints: Hints;
  /** The texts of each box around it that is its alone, from the smallest outwards. */
  rings: string[][];
}

export const WEIGHTS = {
  test_id: 3,
  id: 2,
  field: 2,
  href: 2,
  icon: 1.5,
  beside: 1.5,
  section: 1.5,
  column: 1.5,
  before: 0.75,
  after: 0.75,
  nesting: 1,
  look: 0.75,
  shape: 0.25,
  icon_classes: 1,
  classes: 0.75,
  landmark: 0.5,
  path: 0.5,
  type: 0.25,
  tag: 0.25,
};
export type Sign = keyof typeof WEIGHTS;

/** An id or name with a number in it may go by position, and so pass to a neighbour. */
export const isStable = (value: string | undefined): value is string => !!value && !/\d/.test(value);

/** Once a twin has gone, the box that is a candidate's alone grows, and takes in the words that were the twin's. */
export function ownRings({ row = [], hints = {} }: FlowTarget, { rings }: Candidate): string[][] {
  const others = (hints.other_rows ?? []).filter((other) => !row.includes(other));
  const most = hints.reach === undefined ? Number.POSITIVE_INFINITY : Math.max(hints.reach + 1, hints.reach * 1.5);
  const isOther = (text: string): boolean =>
    others.some((other) => other === text || (isAlike(other, text) && !row.some((key) => isSame(key, text))));
  return rings.filter((ring) => ring.length <= most && !ring.some(isOther));
}

export function agreement(sign: Sign, target: FlowTarget, candidate: Candidate): number | undefined {
  if (sign === "beside") {
    const wanted = target.hints?.beside;
    if (!wanted?.length) return undefined;
    const texts = (target.row ? candidate.rings : ownRings(target, candidate)).at(-1) ?? [];
    return wanted.filter((text) => texts.some((other) => isAlike(text, other))).length / wanted.length;
  }
  const read = (from: FlowTarget): string | undefined =>
    sign === "section" || sign === "column" ? from[sign] : from.hints?.[sign];
  const [was, now] = [read(target), read(candidate)];
  if (was === undefined) return undefined;
  if (now === undefined) return 0;
  if (was === now) return (sign === "id" || sign === "test_id") && !isStable(was) ? 0.25 : 1;
  if (sign === "classes") return overlap(was, now);
  return /^(section|column|before|after)$/.test(sign) && isAlike(was, now) ? (isSame(was, now) ? 1 : 0.8) : 0;
}

/** The signs that can tell twins apart, for none of them passes to a neighbour when the order changes. */
const TELLING = [
  "test_id",
  "id",
  "field",
  "href",
  "icon",
  "beside",
  "section",
  "column",
  "landmark",
  "nesting",
  "between",
];

export function holds(sign: string, target: FlowTarget, candidate: Candidate, strictly = false): boolean {
  if (sign === "other_rows") return !candidate.rings.flat().some((text) => target.hints?.other_rows?.includes(text));
  if (sign === "between") {
    return (["before", "after"] as const).every((side) => {
      const [was = "", now = ""] = [target.hints?.[side], candidate.hints[side]];
      return strictly ? isSame(was, now) : isAlike(was, now);
    });
  }
  const share = sign in WEIGHTS ? (agreement(sign as Sign, target, candidate) ?? 0) : 0;
  return sign === "beside" ? share >= 0.5 : share >= (strictly ? 1 : 0.8);
}

/** The signs that hold for a target's own element, and not for a twin. */
export function signsApart(target: FlowTarget, own: Candidate, twin: Candidate): string[] {
  const telling = TELLING.filter((sign) => holds(sign, target, own) && !holds(sign, target, twin));
  // A look may be that of the chosen or every second row, so it counts only where nothing else differs.
  const looks = ["look", "shape", "icon_classes", "other_rows"].filter(
    (sign) => holds(sign, target, own) && !holds(sign, target, twin),
  );
  if (telling.length === 0) telling.push(...looks);
  // "=" marks a sign in which the twin differed only a little, and which must therefore hold to the letter.
  const narrowly = ["section", "column", "between"].filter(
    (sign) => !telling.includes(sign) && holds(sign, target, own, true) && !holds(sign, target, twin, true),
  );
  return [...telling, ...narrowly.map((sign) => `=${sign}`)];
}
