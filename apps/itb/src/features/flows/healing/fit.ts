// What must hold: a candidate has the target's name and row, as recorded or in slightly other words.
import type { FlowTarget } from "../model/format.ts";
import { isField } from "./roles.ts";
import { agreement, type Candidate, holds, isStable, ownRings } from "./votes.ts";
import { holdsText, isAlike, isRewording, isSame, overlap } from "./wording.ts";

/** A target with its variables filled in. What a variable gave must be there to the letter. */
export interface Sought extends FlowTarget {
  isNameGiven?: boolean;
  isRowGiven?: boolean;
}

/** A text of this many words is prose, and no key of a record. */
const PROSE_WORDS = 6;
/** A text field that keeps its id may have a word changed in a name of which this share stays. */
const MOSTLY = 0.75;
const TYPED_INTO = /^(textbox|searchbox)$/;

/** Whether the page's own code calls the two the same thing. */
function sharesIdentity({ role, hints: was = {} }: FlowTarget, { hints: now }: FlowTarget): boolean {
  if (was.href !== undefined) return was.href === now?.href;
  if (role === "box") return isStable(was.id) && was.id === now?.id;
  return isField(role) && isStable(was.field) && was.field === now?.field;
}

/** A row may have several fields of a kind, so it vouches only for one of the same column and form name. */
function hasSameCell({ row, column, hints }: FlowTarget, candidate: FlowTarget): boolean {
  const [was, now] = [hints?.field, candidate.hints?.field].map((field) => field?.replace(/=.*|\d+/g, ""));
  // A candidate that has no path has not been asked where it stands yet.
  const isInColumn = !column || !candidate.hints?.path || isAlike(column, candidate.column ?? "");
  return !!row && isInColumn && (!was || !now || was === now);
}

type Fit = "exact" | "reworded" | undefined;

export function nameFit(target: Sought, candidate: FlowTarget): Fit {
  const [was, now, hints] = [target.name ?? "", candidate.name ?? "", target.hints ?? {}];
  if (!was) {
    const called = now || candidate.hints?.icon;
    const [field, fieldNow] = [hints.field, candidate.hints?.field];
    if (!target.row && isStable(field) && isStable(fieldNow) && field !== fieldNow) return undefined;
    if (called === hints.icon) return "exact";
    if (called && hints.other_names?.some((other) => isAlike(other, called))) return undefined;
    // A tooltip may name an icon once the pointer has been there.
    if (hints.icon && hints.icon === candidate.hints?.icon) return "reworded";
    // Whether a new picture or name means the same, only a guess at its purpose can tell.
    const meant = now || candidate.hints?.guess;
    const isVouched = isField(target.role) && (sharesIdentity(target, candidate) || hasSameCell(target, candidate));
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
  const hasSameId = isStable(hints.id) && hints.id === candidate.hints?.id;
  if (hasSameId && TYPED_INTO.test(target.role) && nearness >= MOSTLY) return "reworded";
  // A link of another name that also leads elsewhere is another link.
  if (candidate.hints?.href && (hints.href || (hints.tag === "a" && !target.isRowGiven))) return undefined;
  return isRewording(was, now || (candidate.hints?.guess ?? "")) ? "reworded" : undefined;
}

export const mayBeInRow = ({ row = [] }: FlowTarget, { name = "", rings }: Candidate): boolean =>
  [[name], ...rings].some((ring) =>
    row.every((key) => holdsText(ring, key) || ring.some((text) => isAlike(key, text))),
  );

export function rowFit(target: Sought, candidate: Candidate): Fit {
  const keys = target.row ?? [];
  // A control that had no name may now have its row's words for one.
  const rings = [target.name ? [] : [candidate.name ?? ""], ...ownRings(target, candidate)];
  if (rings.some((ring) => keys.every((key) => holdsText(ring, key)))) return "exact";
  if (target.isRowGiven || !rings.some((ring) => keys.every((key) => ring.some((text) => isAlike(key, text)))))
    return undefined;
  // A record's key with a word more is another record, unless something else vouches for it.
  const isProse = keys.every((key) => key.split(" ").length >= PROSE_WORDS);
  const vouching = [...(target.hints?.apart?.flat() ?? []), target.hints?.own_href && "href"];
  const isVouched =
    agreement("beside", target, candidate) === 1 ||
    ["href", "field", "id", "test_id"].some(
      (sign) => (vouching.includes(sign) || !target.hints?.twins) && holds(sign, target, candidate),
    );
  return isProse || isVouched ? "reworded" : undefined;
}
