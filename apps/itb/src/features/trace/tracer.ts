// Keeps, for each step of a traced session, its pictures and what the journal heard meanwhile.
import { setTimeout as sleep } from "node:timers/promises";
import type { RequestEntry } from "@itb/driver";
import type { CallListener } from "../../core/session/feature.ts";
import type { JournalKinds } from "../../core/session/journal.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { type Picture, takeSafePicture } from "./pictures.ts";

export interface TracedStep {
  step: JournalKinds["step"];
  startedAt: number;
  durationMs: number;
  error?: string;
  before?: Picture;
  after?: Picture;
  requests: RequestEntry[];
  console: JournalKinds["console"][];
  /** How many more there were. */
  moreRequests: number;
  moreConsole: number;
}

export interface Trace {
  steps: TracedStep[];
  /** The journal's number at the end of the last step. */
  readTo: number;
}

const MOST_STEPS = 500;
const MOST_LINES = 30;
const MOST_PICTURE_BYTES = 20 * 2 ** 20;
const PICTURE_LIMIT_MS = 10_000;

export const traces = new WeakMap<Session, Trace>();
const befores = new WeakMap<Progress, Picture | undefined>();

/** A trace never fails the call that it watches. */
async function pictureOf(session: Session, take = takeSafePicture): Promise<Picture | undefined> {
  const { pane, active } = session.tabs;
  if (pane || !active || active.dialog || active.health !== "well") return undefined;
  return Promise.race([take(session).catch(() => undefined), sleep(PICTURE_LIMIT_MS, undefined, { ref: false })]);
}

/** The oldest pictures go first. */
function bound({ steps }: Trace): void {
  if (steps.length > MOST_STEPS) steps.shift();
  let bytes = 0;
  for (const step of steps.toReversed()) {
    for (const side of ["after", "before"] as const) {
      bytes += (step[side]?.data.length ?? 0) + (step[side]?.legible.length ?? 0);
      if (bytes > MOST_PICTURE_BYTES) step[side] = undefined;
    }
  }
}

/** Failures are kept before all else. */
function fewOf<Line>(lines: Line[], isFailure: (line: Line) => boolean): Line[] {
  const kept = new Set([...lines.filter(isFailure), ...lines].slice(0, MOST_LINES));
  return lines.filter((line) => kept.has(line));
}

export const tracer: CallListener = {
  async onStart(call) {
    const { session, command, args } = call;
    if (!traces.has(session) || command.target !== "point" || args.x === undefined) return;
    const picture = await pictureOf(session);
    const target = { x: Number(args.x) - 8, y: Number(args.y) - 8, width: 16, height: 16 };
    befores.set(call, picture && { ...picture, target: args.page ? undefined : target });
  },

  async onTarget(call, { view, key }) {
    const { session, command } = call;
    if (!traces.has(session) || command.kind !== "action" || befores.has(call)) return;
    const marked = async (): Promise<Picture> => {
      // The action is about to scroll there itself, unless scrolling is all that it does.
      if (!command.onlyScrolls && !(await view.call("describe", key)).in_view) await view.call("bringIntoView", key);
      const picture = await takeSafePicture(session);
      return { ...picture, target: (await view.refreshed()).boxToTop(await view.call("describe", key)) };
    };
    befores.set(call, await pictureOf(session, marked));
  },

  async onEnd(call, report) {
    const { session, startedAt } = call;
    const trace = traces.get(session);
    const step = trace && session.journal.read("step", trace.readTo).at(-1)?.value;
    if (!trace || !step) return undefined;
    const durationMs = Date.now() - startedAt;
    const after = await pictureOf(session);
    const requests = session.journal.read("request", trace.readTo).map(({ value }) => value);
    const messages = session.journal.read("console", trace.readTo).map(({ value }) => value);
    const keptRequests = fewOf(
      requests,
      ({ status = 0, error, method }) => status >= 400 || !!error || method !== "GET",
    );
    const keptMessages = fewOf(messages, ({ level }) => level === "error");
    trace.readTo = session.journal.lastNumber;
    trace.steps.push({
      step,
      startedAt,
      durationMs,
      error: report.status === "error" ? report.message : undefined,
      before: befores.get(call),
      after,
      requests: keptRequests,
      console: keptMessages,
      moreRequests: requests.length - keptRequests.length,
      moreConsole: messages.length - keptMessages.length,
    });
    bound(trace);
    return undefined;
  },
};
