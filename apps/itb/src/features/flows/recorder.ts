// Hears every call, and enters each step in the journal with what it acted on and what came of it.
import type { Point } from "@itb/driver";
import type * as z from "zod";
import { type StepKind, stepKindOf } from "../../core/session/command.ts";
import type { CallListener } from "../../core/session/feature.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import type { Located, View } from "../../core/session/view.ts";
import { placeInView, probe } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Args } from "../../spec/command.ts";
import { actionOptions, targetOptions } from "../../spec/options.ts";
import { inWords } from "./model/format.ts";
import { framesTo, glance, NO_CHANGES, type Outcome, readChanges, readEvents, unlessBusy } from "./observing.ts";
import type { NewText, TextChanges } from "./page/changes.ts";
import type { Described } from "./page/describe.ts";

export interface RecordedStep {
  /** From 1. */
  number: number;
  command: string;
  kind: StepKind;
  /** Without defaults, and without what only names the target or shapes the report. */
  args: Args;
  /** The same, fit for a person to see. */
  shown?: Args;
  /** Its target in words. */
  words?: string;
  /** One for each field of `fill`; else one at most. A gap is a target that could not be described. */
  targets: (Described | undefined)[];
  stops: (Described | undefined)[];
  /** The places in `targets` of the password fields that it typed into; 0 also for the focused one. */
  passwords: number[];
  /** Where it began. */
  url: string;
  tab: string;
  /** What appeared between the last step's end and this one's start. */
  earlier: NewText[];
  outcome: Outcome;
  /** The code of its error. */
  error?: string;
}

declare module "../../core/session/journal.ts" {
  interface JournalKinds {
    step: RecordedStep;
  }
}

interface Draft extends Pick<RecordedStep, "kind" | "url" | "tab" | "passwords" | "earlier"> {
  since: number;
  found: (Pick<Located, "view" | "key"> & { id?: string; described?: Described })[];
  pointStops: Map<string, Described | undefined>;
  changes: TextChanges;
  endUrl?: string;
  checked?: boolean;
}

export const MOST_CHANGES = 60;
const POINT = /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/;
/** Of the options that every action has, those that belong to the step. */
const WAITS = /^(wait_for|wait_timeout|load_timeout)$/;

const drafts = new WeakMap<Progress, Draft>();
/** The elements that a replay has judged. An id may name another by the time that the command looks it up. */
export const pinned = new WeakMap<Session, Located[]>();

/** A step's own steps, such as the clicks on a pager that `extract` makes, are made again by that step. */
const isPartOfAStep = ({ parent }: Progress): boolean => !!parent && (drafts.has(parent) || isPartOfAStep(parent));

/** Navigations and tabs are checked by the steps that follow them. */
const changesText = ({ command }: Progress, { kind }: Draft): boolean =>
  (kind === "presses" || kind === "sets") && command.page !== "own";

async function inFrames<Found extends Described | undefined>(view: View, described: Found): Promise<Found> {
  const hints = described?.target.hints;
  if (hints && view.parent) hints.frames = [...(await framesTo(view)), ...(hints.frames ?? [])];
  return described;
}

export const describeLocated = ({ view, key }: Pick<Located, "view" | "key">): Promise<Described | undefined> =>
  glance(view, async () => inFrames(view, await view.call("describeFlowTarget", key)));

function describePoint({ session, args }: Progress, given: Point): Promise<Draft["found"][number] | undefined> {
  return glance(session.view, async () => {
    const { spot } = await probe(session.view, await placeInView(session, given, args.page === true));
    for await (const view of session.view.andBelow()) {
      if (spot.inner && view.frame !== spot.inner.frame) continue;
      const { x, y } = spot.inner ?? spot;
      const described = await inFrames(view, await view.call("describeFlowPoint", { x, y }));
      return described && { view, key: described.key, described };
    }
    return undefined;
  });
}

/** Coordinates are read before the step, while the page is as the caller saw it. */
async function describePoints(call: Progress, draft: Draft): Promise<void> {
  const { args, session } = call;
  const isNamed = (args.id ?? args.label ?? args.selector) !== undefined;
  const point = args.x === undefined ? session.tab.mouse.position : { x: Number(args.x), y: Number(args.y) };
  const found = !isNamed && point && (args.x !== undefined || !args.up) && (await describePoint(call, point));
  if (found) draft.found.push(found);
  for (const stop of (args.drag_to as string[] | undefined) ?? []) {
    const [, x, y] = POINT.exec(stop) ?? [];
    if (x !== undefined)
      draft.pointStops.set(stop, (await describePoint(call, { x: Number(x), y: Number(y) }))?.described);
  }
}

function ownArgs(call: Progress, hasTarget: boolean): Args {
  const { command, args, session } = call;
  const entries = Object.entries(args).filter(([key, value]) => {
    const schema = command.options[key] as z.ZodType | undefined;
    if (value === undefined || value === false || /^max_(chars|tokens)$/.test(key)) return false;
    if (schema === actionOptions[key as keyof typeof actionOptions] && !WAITS.test(key)) return false;
    if (hasTarget && key !== "timeout" && key in targetOptions) return false;
    if (hasTarget && command.target === "point" && /^(x|y|page|drag_to)$/.test(key)) return false;
    return schema?.safeParse(undefined).data !== value;
  });
  const own = Object.fromEntries(entries);
  // "example.com" and "page.html" mean the same wherever the flow is run.
  if (typeof own.url === "string" && command.page === "own") {
    try {
      own.url = session.admit(own.url, call);
    } catch {
      // The step has failed for the same reason.
    }
  }
  return own;
}

/** A step that failed may have been meant for a password field, so what it was to type is left out as a password is. */
function shownArgs(args: Args, passwords: number[], mayHaveMissed: boolean): Args | undefined {
  const { id, label: _label, selector: _selector, text, keys, values, ...rest } = args;
  const masked = (value: unknown, place = 0): unknown =>
    value === undefined || !(mayHaveMissed || passwords.includes(place)) ? value : "••••";
  const typed = { text: masked(text), keys: masked(keys), values: values && Object.values(values).map(masked) };
  const shown = { ...rest, id: "action" in args ? id : undefined, ...typed };
  return Object.values(shown).some((value) => value !== undefined) ? shown : undefined;
}

function finish(call: Progress, draft: Draft, error: string | undefined): RecordedStep {
  const { session, command, args } = call;
  const described = draft.found.map((found) => found.described);
  const given = (args.drag_to as string[] | undefined) ?? [];
  const named = described.slice(1);
  const stops = given
    .toReversed()
    .map((stop) => (draft.pointStops.has(stop) ? draft.pointStops.get(stop) : named.pop()))
    .reverse();
  const targets = command.manyTargets ? described : described.slice(0, 1);
  const asked = args.label ?? args.id ?? args.selector ?? (args.values && Object.keys(args.values).join(", "));
  const words =
    error && !described[0]
      ? (asked as string | undefined)
      : targets.map((each) => each && inWords(each.target)).join(", ");
  const own = ownArgs(call, targets.length > 0);
  const to = stops.map((stop) => stop && inWords(stop.target)).join(", ");
  return {
    number: (session.journal.read("step").at(-1)?.value.number ?? 0) + 1,
    command: command.replaysAs ?? command.name,
    kind: draft.kind,
    args: own,
    shown: shownArgs(own, draft.passwords, !!error && draft.kind !== "looks"),
    words: (to ? `${words} to ${to}` : words) || undefined,
    targets,
    stops,
    passwords: draft.passwords,
    url: draft.url,
    tab: draft.tab,
    earlier: draft.earlier,
    outcome: {
      ...draft.changes,
      url: draft.endUrl ?? session.url,
      checked: draft.checked,
      ...readEvents(session, draft.since, draft.url),
    },
    error,
  };
}

export const recorder: CallListener = {
  async onStart(call) {
    const { session, command, args } = call;
    const kind = stepKindOf(command, args);
    if (kind === "none" || kind === "unsaved" || isPartOfAStep(call)) return;
    const { tabs, url, journal } = session;
    const tab = tabs.idOf(tabs.pane ?? session.tab);
    const draft: Draft = {
      kind,
      url,
      tab,
      since: journal.lastNumber,
      found: [],
      pointStops: new Map(),
      passwords: [],
      earlier: [],
      changes: NO_CHANGES,
    };
    drafts.set(call, draft);
    if (tabs.pane) return;
    if (changesText(call, draft))
      draft.earlier = (await readChanges(session, undefined, MOST_CHANGES / 4, true)).appeared;
    if (command.target === "point") await describePoints(call, draft);
  },

  async onTarget(call, target) {
    const draft = drafts.get(call);
    if (!draft) return;
    const { view, key, id } = target;
    const judged = pinned.get(call.session)?.find((each) => each.id === id);
    if (judged && !(await view.call("isSameHeld", judged.key, key)))
      throw new ItbError("stale", `${id} is no longer the element that was judged.`, "Take a new snapshot.");
    if (draft.found.at(-1)?.id === id) return;
    if (view.parent && changesText(call, draft)) await glance(view, () => view.call("textChanges", 0, true));
    draft.found.push({ view, key, id, described: await describeLocated(target) });
  },

  onInput(call, { password }) {
    const draft = drafts.get(call);
    if (password) draft?.passwords.push(Math.max(0, draft.found.length - 1));
  },

  async onSettled(call) {
    const draft = drafts.get(call);
    if (!draft || !changesText(call, draft)) return;
    const [first] = draft.found;
    const changes = await unlessBusy(readChanges(call.session, first?.view, MOST_CHANGES, true));
    draft.changes = changes ?? NO_CHANGES;
    draft.endUrl = call.session.url;
    if (
      first &&
      /^(checkbox|radio|switch|menuitem\w+)$/.test(first.described?.target.role ?? "") &&
      changes?.isNewDocument === false
    )
      draft.checked = await glance(first.view, () => first.view.call("checkedStateOf", first.key));
  },

  onEnd(call, report) {
    const draft = drafts.get(call);
    const error = report.status === "error" ? report.code : undefined;
    if (draft && (!error || !call.isTrial || call.acted)) call.session.journal.add("step", finish(call, draft, error));
    return undefined;
  },
};
