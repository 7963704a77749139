// Whether some steps have filled in a form and sent it. Their caller then wants the outcome, and not the next page.
import { stepKindOf } from "../session/command.ts";
import { writesSince } from "../session/writes.ts";
import type { Ended } from "./steps.ts";

const kindOf = ({ call }: Ended): string => stepKindOf(call.command, call.args);
const valuesOf = ({ call }: Ended): string[] => call.command.enters?.(call.args) ?? [];
const pageOf = (step: Ended | undefined): string => String(step?.report.url).replace(/#.*/, "");
const queryOf = (step: Ended | undefined): string => pageOf(step).replace(/^[^?]*/, "");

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
export function submittedValues(steps: Ended[]): string[] | undefined {
  const form = lastPageOf(steps.filter((step) => ["presses", "sets", "moves"].includes(kindOf(step))));
  const [values, last] = [form.flatMap(valuesOf), form.at(-1)];
  if (!last || values.length === 0 || form.some(({ call }) => call.typedPassword)) return undefined;
  const { session, journalMark } = last.call;
  const hasWritten = writesSince(session.journal, journalMark, pageOf(form.at(-2) ?? last)).length > 0;
  const isNewQuery = queryOf(last) !== "" && queryOf(last) !== queryOf(form.at(-2));
  const isSent = hasWritten ? form.length > 1 : values.length > 1 && kindOf(last) === "presses" && !isNewQuery;
  return isSent ? values.filter(Boolean) : undefined;
}
