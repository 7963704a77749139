// Judges which of a page's elements is a recorded target. A few signs must hold; the rest are votes.
import type { FlowTarget } from "../model/format.ts";
import { nameFit, rowFit, type Sought } from "./fit.ts";
import { areKin } from "./roles.ts";
import { agreement, type Candidate, holds, type Sign, WEIGHTS } from "./votes.ts";
import { isRewording } from "./wording.ts";

export interface Verdict {
  score: number;
  /** Why it must not be acted on. */
  doubt?: string;
  /** The signs that are not as they were recorded. */
  changed: string[];
  /** How many of the last steps of its path are as recorded. */
  tail?: number;
}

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
/** What must be left of its place, if it has become another kind of control. */
const LEAST_PLACE = 0.5;

function sharedTail(was = "", now = ""): number {
  const [ours, theirs] = [was.split(">").reverse(), now.split(">").reverse()];
  const differs = ours.findIndex((step, index) => step !== theirs[index]);
  return differs < 0 ? ours.length : differs;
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
  const isRenamed =
    !!hints.href && !!target.name && name === "reworded" && !isRewording(target.name, candidate.name ?? "");
  if (isRenamed) support -= WEIGHTS.href;

  // Words that have become an icon's name, in other words too, are more likely another control's.
  const isOtherMake =
    name === "reworded" &&
    hints.named_by === "text" &&
    candidate.hints.named_by !== "text" &&
    !["look", "href", "id", "test_id"].some((sign) => holds(sign, target, candidate));
  const isAdrift = candidate.role !== target.role && most.place > LEAST_PLACE && won.place < LEAST_PLACE;

  let doubt: string | undefined;
  if (!name || !areKin(target.role, candidate.role)) doubt = "it has another name";
  else if (isRenamed && hints.nesting !== candidate.hints.nesting) doubt = "it may be another link to the same address";
  else if (isOtherMake) doubt = "it has another name, and another make";
  else if (!row) doubt = "it is in another row";
  else if (target.hints && (hints.landmark === "dialog") !== (candidate.hints.landmark === "dialog"))
    doubt = hints.landmark === "dialog" ? "it is not in a dialog" : "it is in a dialog";
  else if (!target.hints && target.section && !holds("section", target, candidate)) doubt = "it is in another section";
  else if (target.column && candidate.column && target.row && !holds("column", target, candidate) && !target.name)
    doubt = "it is in another column";
  else if (isOneShort && hints.twins && !target.row && candidate.role !== target.role)
    doubt = "it may be a twin of the target";
  else if (row !== "reworded" && !(hints.apart ?? []).every(isToldApart)) doubt = "it may be a twin of the target";
  else if (
    isAdrift ||
    support < (isExact ? Math.min(LEAST_SUPPORT.exact, possible * LEAST_SHARE) : LEAST_SUPPORT.reworded)
  )
    doubt = "too little around it is as it was";
  return { score, doubt, changed, tail: sharedTail(hints.path, candidate.hints.path) };
}

/** The one clear winner, if there is one. `judged` is in the order of the page. */
export function winnerOf<Judged extends Verdict>(target: FlowTarget, judged: Judged[]): Judged | undefined {
  const fit = judged.filter(({ doubt }) => !doubt);
  const place = target.hints?.place;
  if (place) {
    const chosen = fit.length === place[1] ? fit[place[0] - 1] : undefined;
    // A twin that sits in its box as the target did shows that the boxes have changed places.
    const isSecond = ({ score, tail = 0 }: Verdict): boolean =>
      !!chosen && score <= chosen.score + SLACK && tail <= (chosen.tail ?? 0);
    return fit.every(isSecond) ? chosen : undefined;
  }
  const [best, second] = fit.toSorted((a, b) => b.score - a.score);
  return best && (!second || best.score - second.score >= MARGIN) ? best : undefined;
}
