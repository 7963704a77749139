import type { Question } from "@itb/window/messages";
import { personOf } from "../../core/person/person.ts";
import type { Session } from "../../core/session/session.ts";
import { DEFAULT_APPROVAL_S, type RuleOptions } from "./options.ts";

/** Why something may not be done, and the way out. */
export interface Refusal {
  why: string;
  hint: string;
}

const NO_OTHER_WAY = "Do not try another way; tell the person what you wanted to do.";

export const denied = (rule: string): Refusal => ({ why: `the operator denies ${rule}`, hint: NO_OTHER_WAY });

/** Resolves to `undefined` only if the person has approved. `subject` names it in the window's list of steps. */
export async function seekApproval(
  session: Session,
  question: Question,
  subject: string,
  signal?: AbortSignal,
): Promise<Refusal | undefined> {
  const person = personOf(session);
  if (!person.canBeAsked) {
    const hint = "The person must first open the window (`itb window`), where they can approve it.";
    return { why: "it needs the person's approval, and no one can be asked", hint };
  }
  const { approval_timeout = DEFAULT_APPROVAL_S } = session.settings.options as RuleOptions;
  const answer = await session.context.withoutTimeLimits(person.ask(question, approval_timeout, signal));
  person.note(
    `${answer ? (answer.approved ? "You approved" : "You refused") : "Refused, for want of an answer:"} ${subject}`,
  );
  if (!answer)
    return { why: "the person did not answer, which is a refusal", hint: "Ask the person before you try again." };
  return answer.approved ? undefined : { why: "the person refused it", hint: NO_OTHER_WAY };
}
