import { setTimeout as sleep } from "node:timers/promises";
import { settle } from "@itb/driver";
import { distance } from "fastest-levenshtein";
import { ItbError } from "../../protocol/errors.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import type { Match } from "../page/reader.ts";
import type { Deadline } from "../session/deadline.ts";
import type { Session } from "../session/session.ts";
import { type Located, unlessGone, type View } from "../session/view.ts";
import type { Query } from "./page/locating.ts";

export interface Target {
  id?: string;
  label?: string;
  selector?: string;
  inside?: string;
  near?: string;
  prefer?: Query["prefer"];
}

export type { Located };

/** Unless it was cut shorter than this, the wait for a target goes on while the page is loading. */
const USUAL_WAIT_S = 2;
const LONGEST_LOADING_MS = 10_000;
const LOADING_PAUSE_MS = 80;
const LONGEST_FADING_MS = 1000;
const MOST_COMPARED = 1000;
const MOST_NEAR = 5;
/** The share of a name's characters in which a near one may differ. */
const NEAR_GAP = 0.5;

export function hasTarget({ id, label, selector }: Target): boolean {
  return (id ?? label ?? selector) !== undefined;
}

export function checkTarget(command: string, target: Target, needed = false): void {
  checkChoice(command, target, ["id", "label", "selector"], needed);
  if (target.inside !== undefined && !hasTarget(target)) throw usage("--inside needs a target.", command);
  if (target.near !== undefined && !hasTarget(target)) throw usage("--near needs a target.", command);
  if (target.near?.trim() === "") throw usage("--near is empty.", command);
  if ((target.id ?? target.label ?? target.selector)?.trim() === "") throw usage("The target is empty.", command);
}

function nameOf({ id, label, selector }: Target): string {
  return id === undefined
    ? `${label === undefined ? "selector" : "label"} ${JSON.stringify(label ?? selector)}`
    : `id ${JSON.stringify(id)}`;
}

export function placedOnTop<Found extends Omit<Match, "in_view">>(view: View, match: Found): Found {
  return view.parent
    ? { ...match, ...view.boxToTop(match), ...("in_view" in match && !view.place?.clip && { in_view: false }) }
    : match;
}

function sharesAWord(wanted: string, name: string): boolean {
  return (wanted.match(/[\p{L}\p{N}]{3,}/gu) ?? []).some((word) => name.includes(word));
}

/** The target is there, but not in that row, card or section. */
async function notNear(session: Session, target: Target): Promise<ItbError | undefined> {
  const { near = "", ...anywhere } = target;
  const quoted = JSON.stringify(near);
  const found = await lookUp(session, anywhere).catch((error: ItbError) => error);
  if (!found) return undefined;
  const candidates = found instanceof Error ? found.details.candidates : undefined;
  const [message, hint] = (await session.view.call("showsAnchor", near))
    ? [`Nothing near ${quoted} has the ${nameOf(target)}.`, "It may show only on hovering there, or in a menu there."]
    : [`The page does not show ${quoted}.`, "Give text of the same row, card or section."];
  return new ItbError("not_found", message, hint, { candidates });
}

async function notFound(view: View, target: Target): Promise<ItbError> {
  const wanted = (target.id ?? target.label ?? target.selector ?? "").toLowerCase();
  const gap = (name: string): number => distance(wanted, name.toLowerCase()) / Math.max(wanted.length, name.length, 1);
  const near = (await view.call("controlNames", MOST_COMPARED))
    .map((control) => ({ control, gap: Math.min(gap(control.id), gap(control.text)) }))
    .sort((a, b) => a.gap - b.gap)
    .filter(({ control, gap }) => gap <= NEAR_GAP || sharesAWord(wanted, control.text.toLowerCase()))
    .slice(0, MOST_NEAR * 2)
    .filter(({ control }, index, all) => all.findIndex((other) => other.control.text === control.text) === index)
    .slice(0, MOST_NEAR)
    .map(({ control }) => control);
  const opener = target.label === undefined ? undefined : await view.call("openerOf", target.label);
  const hint = opener
    ? `A control of that name is hidden. It may show after a click on ${opener.id}, ${JSON.stringify(opener.text)}.`
    : near.length > 0
      ? "See if a near one is meant."
      : "Take a snapshot to see the controls.";
  return new ItbError("not_found", `Nothing has the ${nameOf(target)}.`, hint, near.length > 0 ? { near } : {});
}

/** One look, in the top document first. Throws `ambiguous`, and `stale` for a ref whose element has gone. */
export async function lookUp(session: Session, target: Target, plainText = false): Promise<Located | undefined> {
  const scope = target.inside === undefined ? undefined : await lookUp(session, { id: target.inside });
  if (target.inside !== undefined && !scope) return undefined;
  const framed = scope && (await scope.view.children()).find(({ place }) => place?.id === scope.id);
  const views = scope && !framed ? [scope.view] : (framed ?? session.view).andBelow();
  const { id, label, selector, prefer, near } = target;
  const outer = session.running?.parent;
  const batch = outer?.command.stepsIn && outer.startedAt;
  let isStale = false;
  for await (const view of views) {
    const query = { id, label, selector, prefer, near, plainText, batch, inside: framed ? undefined : scope?.key };
    const found = await unlessGone(view, view.call("lookUp", query));
    if (found && "key" in found) return { view, ...found };
    if (found && "candidates" in found) {
      const candidates = found.candidates.map((match) => placedOnTop(view, match));
      const hint = "Add --near with text of its row, or use a candidate's id.";
      const where = near === undefined ? "" : ` near ${JSON.stringify(near)}`;
      throw new ItbError("ambiguous", `${found.count} elements${where} have the ${nameOf(target)}.`, hint, {
        candidates,
      });
    }
    isStale ||= found?.missing === "stale";
  }
  if (isStale) throw new ItbError("stale", `${id} has left the page.`, "Take a new snapshot, and use its ids.");
  return undefined;
}

async function isLoading({ tab, view }: Session): Promise<boolean> {
  if (tab.awaitsAnswer || (await view.call("saysLoading"))) return true;
  // An application draws itself for a while after its document has loaded.
  return (await view.call("ageOfDocument")) < LONGEST_LOADING_MS && !(await settle(tab, 0));
}

/** Several matches count only in a page at rest, since the one that is meant may be fading in, or the others out. */
async function lookUpAtRest(session: Session, target: Target, deadline: Deadline): Promise<Located | undefined> {
  try {
    return await lookUp(session, target);
  } catch (error) {
    if ((error as ItbError).code !== "ambiguous" || (await settle(session.tab, 0))) throw error;
    await settle(session.tab, Math.min(deadline.leftMs, LONGEST_FADING_MS));
    return lookUp(session, target);
  }
}

/** Plain text counts for a label once no control can be on its way: when the page is at rest, or the time is up. */
async function awaitTarget(session: Session, target: Target, deadline: Deadline): Promise<Located> {
  const mayBePlain = target.label !== undefined && deadline.isFinal;
  const isPatient = deadline.isFinal && deadline.seconds >= USUAL_WAIT_S;
  const giveUpAt = performance.now() + LONGEST_LOADING_MS;
  for (let isAtRest = false; ; isAtRest = mayBePlain && (await settle(session.tab, 0))) {
    const found = await lookUpAtRest(session, target, deadline);
    if (found) return found;
    const isLast = deadline.leftMs === 0 && !(isPatient && performance.now() < giveUpAt && (await isLoading(session)));
    // A field is never plain text, so a caption alone does not end the wait for one.
    const plain = mayBePlain && (isLast || (isAtRest && !target.prefer)) && (await lookUp(session, target, true));
    if (plain) return plain;
    // The page may have drawn it, and come to rest, since that look.
    const late = isLast && isPatient && (await lookUp(session, target));
    if (late) return late;
    if (isLast) break;
    if (!(await deadline.pause())) await sleep(LOADING_PAUSE_MS);
  }
  const lacksScope = target.inside !== undefined && !(await lookUp(session, { id: target.inside }));
  const elsewhere = target.near !== undefined && !lacksScope && (await notNear(session, target));
  throw elsewhere || (await notFound(session.view, lacksScope ? { id: target.inside } : target));
}

/** Waits for the target to appear, and tells the running call's listeners of it. */
export async function locate(session: Session, target: Target, deadline: Deadline): Promise<Located> {
  const found = await awaitTarget(session, target, deadline);
  await session.running?.noteTarget(found);
  return found;
}
