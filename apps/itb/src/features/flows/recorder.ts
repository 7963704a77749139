// Hears every call, and enters each step in the journal with what it acted on and what came of it.
import { stepKindOf } from "../../core/session/command.ts";
import type { CallListener } from "../../core/session/feature.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import type { Located } from "../../core/session/view.ts";
import { ItbError } from "../../protocol/errors.ts";
import { describeLocated, describePoint, type Noted } from "./describing.ts";
import { inWords } from "./model/format.ts";
import { glance, NO_CHANGES, readChanges, readEvents, unlessBusy } from "./observing.ts";
import type { TextChanges } from "./page/changes.ts";
import type { Described } from "./page/describe.ts";
import { ownArgs, type RecordedStep, shownArgs } from "./recorded-step.ts";

interface Draft extends Pick<RecordedStep, "kind" | "url" | "tab" | "passwords" | "earlier"> {
  since: number;
  found: Noted[];
  pointStops: Map<string, Described | undefined>;
  changes: TextChanges;
  endUrl?: string;
  checked?: boolean;
}

const MOST_CHANGES = 60;
/** Of those that came between two steps. */
export const MOST_LATE_CHANGES = 15;
const POINT = /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/;

const drafts = new WeakMap<Progress, Draft>();
/** The elements that a replay has judged. An id may name another by the time that the command looks it up. */
export const pinned = new WeakMap<Session, Located[]>();

/** A step's own steps, such as the clicks on a pager that `extract` makes, are made again by that step. */
const isPartOfAStep = ({ parent }: Progress): boolean => !!parent && (drafts.has(parent) || isPartOfAStep(parent));

/** Navigations and tabs are checked by the steps that follow them. */
const changesText = ({ command }: Progress, { kind }: Draft): boolean =>
  (kind === "presses" || kind === "sets") && command.page !== "own";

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
      draft.earlier = (await readChanges(session, undefined, MOST_LATE_CHANGES, true)).appeared;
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
