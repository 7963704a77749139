// Judges which of a page's elements is a recorded target. A few signs must hold; the rest are votes.
import type { FlowTarget, Hints } from "../model/format.ts";
import { isAlike, isRewording, isSame, normal, overlap } from "./wording.ts";

/** An element as it is now. */
export interface Candidate extends FlowTarget {
  hints: Hints;
  /** The texts of each box around it that is its alone, from the smallest outwards. */
  rings: string[][];
}

/** A target with its variables filled in. What a variable gave must be there to the letter. */
export interface Sought extends FlowTarget {
  isNameGiven?: boolean;
  isRowGiven?: boolean;
}

export interface Verdict {
  score: number;
  /** Why it must not be acted on. */
  doubt?: string;
  /** The signs that are not as they were recorded. */
  changed: string[];
}

const WEIGHTS = {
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
type Sign = keyof typeof WEIGHTS;

/** Any button may look like the target, so these can do little to vouch for one. */
const LOOKS = /^(look|shape|classes|icon_classes|tag|type)$/;
const MOST_FOR_LOOKS = 0.5;
/** A change in one of these is reported. */
const MARKUP = /^(id|test_id|classes|path|tag)$/;
const EXACT_NAME = 2;
const ROW = 2;
/** By this much the winner must lead. */
export const MARGIN = 1.5;
/** What a twin may gain on the target by chance, as by the pointer's resting on one of them. */
const SLACK = 0.25;
/** The votes that a candidate needs besides its name: if that is as recorded, and if it is not. */
const LEAST_SUPPORT = { exact: 1.25, reworded: 1.75 };
/** A target with few signs needs only this share of them. */
const LEAST_SHARE = 0.3;
/** A text of this many words is prose, and no key of a record. */
const PROSE_WORDS = 6;

const FAMILIES = [
  /^(button|link|menuitem|tab|text|option|treeitem)$/,
  /^(textbox|searchbox|combobox|spinbutton)$/,
  /^(combobox|listbox)$/,
  /^(checkbox|switch|menuitemcheckbox)$/,
  /^(table|grid|list|box)$/,
];

export const isField = (role: string): boolean =>
  /^(textbox|searchbox|combobox|spinbutton|listbox|checkbox|switch|radio|slider|file)$/.test(role);

export const areKin = (a: string, b: string): boolean =>
  a === b || FAMILIES.some((family) => family.test(a) && family.test(b));

/** An id or name with a number in it may go by position, and so pass to a neighbour. */
const isStable = (value: string | undefined): value is string => !!value && !/\d/.test(value);

/** Whether one text, or several in a row, read as the key. */
export function holdsText(texts: string[], key: string): boolean {
  const wanted = normal(key);
  return texts.some((_, start) => {
    let joined = "";
    for (let at = start; at < texts.length && wanted.startsWith(joined); at++) {
      joined += (joined && " ") + normal(texts[at] as string);
      if (joined === wanted) return true;
    }
    return false;
  });
}

/** Once a twin has gone, the box that is a candidate's alone grows, and takes in the words that were the twin's. */
function ownRings({ row = [], hints = {} }: FlowTarget, { rings }: Candidate): string[][] {
  const others = (hints.other_rows ?? []).filter((other) => !row.includes(other));
  const most = hints.reach === undefined ? Number.POSITIVE_INFINITY : Math.max(hints.reach + 1, hints.reach * 1.5);
  const isOther = (text: string): boolean =>
    others.some((other) => other === text || (isAlike(other, text) && !row.some((key) => isSame(key, text))));
  return rings.filter((ring) => ring.length <= most && !ring.some(isOther));
}

function agreement(sign: Sign, target: FlowTarget, candidate: Candidate): number | undefined {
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

function holds(sign: string, target: FlowTarget, candidate: Candidate, strictly = false): boolean {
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

/** Whether the page's own code calls the two the same thing. */
function sharesIdentity({ role, hints: was = {} }: FlowTarget, { hints: now }: FlowTarget): boolean {
  if (was.href !== undefined) return was.href === now?.href;
  if (role === "box") return isStable(was.id) && was.id === now?.id;
  return isField(role) && isStable(was.field) && was.field === now?.field;
}

export type NameFit = "exact" | "reworded" | undefined;

export function nameFit(target: Sought, candidate: FlowTarget): NameFit {
  const [was, now, hints] = [target.name ?? "", candidate.name ?? "", target.hints ?? {}];
  if (!was) {
    const called = now || candidate.hints?.icon;
    const [field, fieldNow] = [hints.field, candidate.hints?.field];
    if (!target.row && isStable(field) && isStable(fieldNow) && field !== fieldNow) return undefined;
    if (called === hints.icon) return "exact";
    if (called && hints.other_names?.some((other) => isAlike(other, called))) return undefined;
    // Whether a new picture or name means the same, only a guess at its purpose can tell.
    const meant = now || candidate.hints?.guess;
    const isVouched = isField(target.role) && (!!target.row || sharesIdentity(target, candidate));
    return isVouched || (hints.guess && meant && isAlike(hints.guess, meant)) ? "reworded" : undefined;
  }
  if (was === now) return "exact";
  const others = hints.other_names ?? [];
  if (others.includes(now)) return undefined;
  if (isSame(was, now)) return "exact";
  if (target.isNameGiven) return undefined;
  const nearness = overlap(was, now);
  if (others.some((other) => isAlike(other, now) && overlap(other, now) >= nearness)) return undefined;
  if (sharesIdentity(target, candidate)) return "reworded";
  // A link of another name that also leads elsewhere is another link.
  if (candidate.hints?.href && (hints.href || (hints.tag === "a" && !target.isRowGiven))) return undefined;
  return isRewording(was, now || (candidate.hints?.guess ?? "")) ? "reworded" : undefined;
}

export const mayBeInRow = ({ row = [] }: FlowTarget, { name = "", rings }: Candidate): boolean =>
  [[name], ...rings].some((ring) =>
    row.every((key) => holdsText(ring, key) || ring.some((text) => isAlike(key, text))),
  );

function rowFit(target: Sought, candidate: Candidate): NameFit {
  const keys = target.row ?? [];
  const rings = [[candidate.name ?? ""], ...ownRings(target, candidate)];
  if (rings.some((ring) => keys.every((key) => holdsText(ring, key)))) return "exact";
  if (target.isRowGiven || !rings.some((ring) => keys.every((key) => ring.some((text) => isAlike(key, text)))))
    return undefined;
  // A record's key with a word more is another record, unless something else vouches for it.
  const isProse = keys.every((key) => key.split(" ").length >= PROSE_WORDS);
  const vouching = target.hints?.twins ? (target.hints.apart?.flat() ?? []) : [];
  const isVouched =
    agreement("beside", target, candidate) === 1 ||
    ["href", "field", "id", "test_id"].some(
      (sign) => (vouching.includes(sign) || !target.hints?.twins) && holds(sign, target, candidate),
    );
  return isProse || isVouched ? "reworded" : undefined;
}

/** `isOneShort`: the page has fewer such elements than it had, so that the target itself may be the one that went. */
export function judge(target: Sought, candidate: Candidate, isOneShort = false): Verdict {
  const hints = target.hints ?? {};
  const changed: string[] = [];
  const [won, most] = [
    { place: 0, looks: 0 },
    { place: 0, looks: 0 },
  ];
  for (const [sign, weight] of Object.entries(WEIGHTS)) {
    const share = agreement(sign as Sign, target, candidate);
    if (share === undefined) continue;
    const kind = LOOKS.test(sign) ? "looks" : "place";
    won[kind] += weight * share;
    most[kind] += weight;
    if (MARKUP.test(sign) && candidate.hints[sign as "id"] !== hints[sign as "id"]) changed.push(sign);
  }
  let support = won.place + Math.min(won.looks, MOST_FOR_LOOKS);
  const possible = most.place + Math.min(most.looks, MOST_FOR_LOOKS);
  const name = nameFit(target, candidate);
  const row = target.row?.length ? rowFit(target, candidate) : "none";
  if (row === "exact") support += ROW;
  if (candidate.role !== target.role) changed.unshift("role");
  if (row === "reworded") changed.unshift("row");
  if ((target.name ?? "") !== (candidate.name ?? "")) changed.unshift("name");
  const isExact = name === "exact" && candidate.role === target.role;
  // Of two rows that differ only in letter case, the recorded one wins.
  const isVerbatim = target.row?.every((key) => candidate.rings.some((ring) => ring.includes(key)));
  // Looks and position must not settle a tie, for the pointer or the order of rows can give them to a twin.
  const standing =
    won.place - WEIGHTS.path * (agreement("path", target, candidate) ?? 0) + Math.min(won.looks, MOST_FOR_LOOKS);
  const score =
    standing +
    (row === "exact" ? ROW : 0) +
    (isVerbatim ? MARGIN : 0) +
    (name === "exact" ? EXACT_NAME : 0) +
    (candidate.role === target.role ? EXACT_NAME : 0);
  const isToldApart = (signs: string[]): boolean => {
    const held = signs.filter((sign) => holds(sign.replace("=", ""), target, candidate, sign.startsWith("=")));
    // The first or last of a group has a shape of its own, which passes to its neighbour when it goes.
    if (isOneShort && held.join() === "shape") return false;
    return held.length >= (isOneShort ? Math.max(1, signs.filter((sign) => sign !== "id").length / 2) : 1);
  };
  // Many links lead to one place, so an address alone does not make up for a wholly new name.
  if (name === "reworded" && hints.href && target.name && !isRewording(target.name, candidate.name ?? ""))
    support -= WEIGHTS.href;

  let doubt: string | undefined;
  if (!name || !areKin(target.role, candidate.role)) doubt = "it has another name";
  else if (!row) doubt = "it is in another row";
  else if (target.hints && (hints.landmark === "dialog") !== (candidate.hints.landmark === "dialog"))
    doubt = hints.landmark === "dialog" ? "it is not in a dialog" : "it is in a dialog";
  else if (!target.hints && target.section && !holds("section", target, candidate)) doubt = "it is in another section";
  else if (target.column && candidate.column && target.row && !holds("column", target, candidate) && !target.name)
    doubt = "it is in another column";
  else if (isOneShort && hints.twins && !target.row && candidate.role !== target.role)
    doubt = "it may be a twin of the target";
  else if (row !== "reworded" && !(hints.apart ?? []).every(isToldApart)) doubt = "it may be a twin of the target";
  else if (support < (isExact ? Math.min(LEAST_SUPPORT.exact, possible * LEAST_SHARE) : LEAST_SUPPORT.reworded))
    doubt = "too little around it is as it was";
  return { score, doubt, changed };
}

/** The one clear winner, if there is one. `judged` is in the order of the page. */
export function winnerOf<Judged extends Verdict>(target: FlowTarget, judged: Judged[]): Judged | undefined {
  const fit = judged.filter(({ doubt }) => !doubt);
  const place = target.hints?.place;
  if (place) {
    const chosen = fit.length === place[1] ? fit[place[0] - 1] : undefined;
    return fit.every(({ score }) => chosen && score <= chosen.score + SLACK) ? chosen : undefined;
  }
  const [best, second] = fit.toSorted((a, b) => b.score - a.score);
  return best && (!second || best.score - second.score >= MARGIN) ? best : undefined;
}
