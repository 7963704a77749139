import { type Comment, personOf, type TakenOver } from "../../core/person/person.ts";
import type { CallListener } from "../../core/session/feature.ts";
import type { SaidEvent } from "../../core/session/journal.ts";
import type { Progress } from "../../core/session/progress.ts";
import { ItbError } from "../../protocol/errors.ts";

/** What the person has for the agent. It joins any report. */
export interface News {
  from_person?: Comment[];
  taken_over?: TakenOver;
}

/** What went into the snapshot of a call whose report is not printed. */
const inSnapshot = new WeakMap<Progress, News>();

function newsFor({ session }: Progress): News {
  const { unread, takenOver } = personOf(session);
  return { ...(unread.length > 0 && { from_person: [...unread] }), ...(takenOver && { taken_over: takenOver }) };
}

function asEvents({ from_person = [], taken_over }: News): SaidEvent[] {
  const comments = from_person.map(({ on: _, ...comment }): SaidEvent => ({ kind: "from_person", ...comment }));
  return taken_over ? [...comments, { kind: "taken_over", url: taken_over.url }] : comments;
}

/** On the command line, such a command prints a document or a snapshot in place of its report. */
const hidesReport = ({ commandLine, brief, command }: Progress): boolean =>
  commandLine === true && !brief && command.prints !== undefined;

function refuseWhilePaused({ session, command, args }: Progress): void {
  if (!personOf(session).hasControl || command.readOnly || command.whilePaused?.(args)) return;
  const hint = "Wait until they hand back: itb said SESSION --wait 50";
  throw new ItbError("paused", "The person has taken over this session.", hint);
}

export const newsListener: CallListener = {
  onStart(call) {
    personOf(call.session).maskPasswords();
    refuseWhilePaused(call);
    if (call.parent || !hidesReport(call) || call.command.prints !== "snapshot") return;
    inSnapshot.set(call, newsFor(call));
    call.session.said.aside = asEvents(newsFor(call));
  },
  // A call that had begun must not go on to press or type.
  onTarget: refuseWhilePaused,
  onInput: refuseWhilePaused,

  onEnd(call, report) {
    if (call.parent) return undefined;
    call.session.said.aside = [];
    if (call.signal.aborted) return undefined;
    const news = report.status === "success" && hidesReport(call) ? (inSnapshot.get(call) ?? {}) : newsFor(call);
    const person = personOf(call.session);
    if (news.from_person) person.markRead(news.from_person.length);
    if (news.taken_over === person.takenOver) person.takenOver = undefined;
    return { ...news };
  },
};
