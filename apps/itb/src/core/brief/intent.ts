// What some steps say of their caller: which part of the page that they end on is wanted.
import { stepKindOf } from "../session/command.ts";
import type { Session } from "../session/session.ts";
import { writesSince } from "../session/writes.ts";
import type { Ended } from "./steps.ts";

const MOST_UNSENT = 20;

const kindOf = ({ call }: Ended): string => stepKindOf(call.command, call.args);
const valuesOf = ({ call, report }: Ended): string[] => call.command.enters?.(call.args, report) ?? [];
const pageOf = (step: Ended | undefined): string => String(step?.report.url).replace(/#.*/, "");
const queryOf = (step: Ended | undefined): string => pageOf(step).replace(/^[^?]*/, "");

const actionsIn = (steps: Ended[]): Ended[] =>
  steps.filter((step) => ["presses", "sets", "moves"].includes(kindOf(step)));
const signsIn = (steps: Ended[]): boolean => steps.some(({ call }) => call.typed === "password");

/** The last step, and those that were made on its page before it. */
function lastPageOf(actions: Ended[]): Ended[] {
  const page = pageOf(actions.at(-2));
  const arrival = actions.findLastIndex(
    (step, index) =>
      kindOf(step) === "moves" ||
      (index < actions.length - 1 && index > 0 && pageOf(step) === page && pageOf(actions[index - 1]) !== page),
  );
  return actions.slice(arrival + 1);
}

/** The values that were sent. A search and a sign-in do not count, since they are made for the page that follows. */
function submittedValues(actions: Ended[], mustWrite = false): string[] | undefined {
  const form = lastPageOf(actions);
  const [values, last] = [form.flatMap(valuesOf), form.at(-1)];
  if (!last || values.length === 0 || signsIn(form)) return undefined;
  const { session, journalMark } = last.call;
  const hasWritten = writesSince(session.journal, journalMark, pageOf(form.at(-2) ?? last)).length > 0;
  const isNewQuery = queryOf(last) !== "" && queryOf(last) !== queryOf(form.at(-2));
  const isSent = hasWritten
    ? form.length > 1 || !last.call.typed
    : !mustWrite && values.length > 1 && kindOf(last) === "presses" && !isNewQuery;
  return isSent ? values.filter(Boolean) : undefined;
}

export interface Intent {
  /** The values of a form that they have sent. The outcome is then wanted, and not the next page. */
  sent?: string[];
  /** They found their own way to the page, so the site's bars are not wanted. */
  knowsTheWay: boolean;
  /** A step has failed with a list of candidates, which tells more than the page would. */
  hasChoice?: boolean;
}

/** A form may be filled in one call, and sent in the next. */
const unsent = new WeakMap<Session, Ended[]>();

/** `done` are the steps that worked. A step that `failed` to find something may have meant a link in a bar. */
export function intentOf(session: Session, done: Ended[], failed: Ended | undefined): Intent {
  const actions = actionsIn(done);
  const steps = [...(unsent.get(session) ?? []), ...actions];
  const written = failed || actions.length === 0 ? undefined : submittedValues(steps, true);
  const sent = written ?? (failed ? undefined : submittedValues(actions));
  unsent.set(session, written || signsIn(actions) ? [] : steps.slice(-MOST_UNSENT));
  if (failed) return { knowsTheWay: kindOf(failed) === "sets", hasChoice: failed.report.code === "ambiguous" };
  const givesAPath = actions.some(({ call }) => /^\/[^/]/.test(String(call.args.url)));
  return { sent, knowsTheWay: (actions.length > 1 || givesAPath) && !signsIn(lastPageOf(actions)) };
}
