import { type InterceptedRequest, type RequestGuard, settle } from "@itb/driver";
import type { Question } from "@itb/window/messages";
import { personOf } from "../../core/person/person.ts";
import type { CallListener } from "../../core/session/feature.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { errorReport, ItbError } from "../../protocol/errors.ts";
import { denied, type Refusal, seekApproval } from "./approval.ts";
import { isExempt } from "./exemptions.ts";
import { closeUnseenWays } from "./unseen.ts";

const READS = new Set(["GET", "HEAD", "OPTIONS"]);
const MOST_SHOWN_BYTES = 20_000;
const SETTLE_MS = 1000;

/** The writes that an action has caused. */
interface Caused {
  undecided: Set<Promise<unknown>>;
  refusal?: ItbError;
}

const guarded = new WeakSet<Session>();
const caused = new WeakMap<Progress, Caused>();

async function questionFor(request: InterceptedRequest): Promise<Question> {
  const { method, url, headers, tab } = request;
  const header = (wanted: string): string | undefined => headers.find(({ name }) => name === wanted)?.value;
  const bytes = await request.body().catch(() => undefined);
  const contentType = header("content-type");
  const body = bytes ? new TextDecoder().decode(bytes.subarray(0, MOST_SHOWN_BYTES)) : undefined;
  const isEmpty = bytes?.length === 0 || header("content-length") === "0";
  const from = tab && URL.canParse(tab.url) ? new URL(tab.url).host : undefined;
  const cut = (bytes?.length ?? 0) > MOST_SHOWN_BYTES;
  return { kind: "write", method, url, from, contentType, body: body || (isEmpty ? "" : undefined), cut };
}

/** The action that answers for a request. What a page sends as it loads is not the fault of going there. */
function causeOf({ running }: Session, { type }: InterceptedRequest): Progress | undefined {
  return running && caused.has(running) && (running.command.page !== "own" || type === "document")
    ? running
    : undefined;
}

async function decide(
  session: Session,
  rule: "ask" | "deny",
  request: InterceptedRequest,
  cause?: Progress,
): ReturnType<RequestGuard> {
  const { method, url, type } = request;
  // A person who has control must be able to sign in; the page's own scripts still get nothing past them.
  const refusal: Refusal | undefined =
    rule === "deny" && !personOf(session).hasControl
      ? denied("writes")
      : await seekApproval(session, await questionFor(request), `${method} ${url}`, cause?.signal);
  if (!refusal) return undefined;
  const message = `${method} ${url} was not sent: ${refusal.why}.`;
  session.said.add({ kind: "blocked", type: "write", url, text: `${method}: ${refusal.why}` });
  const own = cause && caused.get(cause);
  if (own) own.refusal ??= new ItbError("blocked", message, refusal.hint, { url, method });
  // With "no content" the page stays, and its form with all that was typed.
  return type === "document" ? "no content" : "abort";
}

export async function guardWrites(session: Session, rule: "ask" | "deny", exempt: string[]): Promise<void> {
  guarded.add(session);
  await closeUnseenWays(session);
  await session.context.guardRequests(async (request) => {
    if (READS.has(request.method) || !/^https?:/.test(request.url) || isExempt(request.url, exempt)) return undefined;
    const cause = causeOf(session, request);
    const verdict = decide(session, rule, request, cause);
    const undecided = cause && caused.get(cause)?.undecided;
    const tracked: Promise<unknown> = verdict.catch(() => {}).then(() => undecided?.delete(tracked));
    undecided?.add(tracked);
    return verdict;
  });
}

/** Holds the action until each of its writes is decided, and those that their answers lead to. */
async function awaitVerdicts(call: Progress): Promise<void> {
  const own = caused.get(call);
  if (!own) return;
  const { tabs } = call.session;
  do {
    await Promise.all(own.undecided);
    if (own.refusal) throw own.refusal;
    if (tabs.active && !tabs.pane && call.command.page !== "own") await settle(tabs.active, SETTLE_MS).catch(() => {});
  } while (own.undecided.size > 0 || own.refusal);
}

export const writesListener: CallListener = {
  onStart(call) {
    if (guarded.has(call.session) && call.command.kind === "action") caused.set(call, { undecided: new Set() });
  },
  onActed: awaitVerdicts,
  async onSettled(call) {
    const own = caused.get(call);
    if (own && (own.refusal || own.undecided.size > 0)) await awaitVerdicts(call);
  },
  /** An action that failed after a refusal, as by waiting for the answer in vain, failed because of it. */
  onEnd(call, report) {
    const refusal = caused.get(call)?.refusal;
    return refusal && report.status === "error" ? errorReport(refusal) : undefined;
  },
};
