import { settle } from "@itb/driver";
import { personOf } from "../../../core/person/person.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Call } from "../../../spec/command.ts";
import { changesBetween, type Look, lookAt } from "./outline.ts";
import { canAnswer } from "./tabs.ts";

const LONGEST_CHANGES = 4000;
const KEEP_ALIVE_MS = 500;
const SETTLE_MS = 1000;

/** The person's time in control. */
interface Turn {
  before: Promise<Look | undefined>;
  /** Their input, one event after another. */
  queue: Promise<unknown>;
  end(): void;
}

const turns = new WeakMap<Session, Turn>();

/** A page that waits for a held request or a dialog gives no answer. */
async function lookIfPossible(session: Session): Promise<Look | undefined> {
  const { active, pane } = session.tabs;
  const isHeld = personOf(session).questions.some(({ kind }) => kind === "write");
  return pane || (active && canAnswer(active) && !isHeld) ? lookAt(session) : undefined;
}

/** The idle timeout must not end a session that the person is using. Returns the function that lets it run again. */
function keepAlive(session: Session, call: Call): () => void {
  let isQueued = false;
  const timer = setInterval(async () => {
    if (isQueued) return;
    isQueued = true;
    await session.host.inTurn(session, call, async () => {}).catch(() => clearInterval(timer));
    isQueued = false;
  }, KEEP_ALIVE_MS);
  return () => clearInterval(timer);
}

export function takeOver(session: Session, call: Call): void {
  const person = personOf(session);
  if (turns.has(session)) return;
  const stops = [
    keepAlive(session, call),
    // As in any browser, the person is taken to a tab that they open, such as a provider's sign-in.
    session.context.on((event) => {
      if (event.kind === "tab_opened")
        session.tabs.switchTo(event.tab).then(
          () => person.notify(),
          () => {},
        );
    }),
  ];
  const before = lookIfPossible(session);
  const end = (): void => {
    for (const stop of stops) stop();
  };
  turns.set(session, { before, queue: before, end });
  person.controlSince = Date.now();
  person.note("You took over.");
}

/** Runs work after the person's earlier input. Resolves to `undefined` at once unless they have control. */
export function inControl<T>(session: Session, work: () => Promise<T>): Promise<T | undefined> {
  const turn = turns.get(session);
  if (!turn) return Promise.resolve(undefined);
  const done = turn.queue.then(work);
  turn.queue = done.catch(() => {});
  return done;
}

export async function handBack(session: Session): Promise<void> {
  const [turn, person] = [turns.get(session), personOf(session)];
  if (!turn) return;
  turns.delete(session);
  await turn.queue;
  turn.end();
  person.maskPasswords();
  const { active } = session.tabs;
  if (active && canAnswer(active)) await settle(active, SETTLE_MS).catch(() => {});
  const after = await lookIfPossible(session);
  const changes = after ? changesBetween(session, await turn.before, after, LONGEST_CHANGES) : "";
  const seconds = Math.round((Date.now() - (person.controlSince ?? 0)) / 1000);
  // An earlier turn that the agent has not heard of is part of the news.
  const earlier = person.takenOver;
  person.takenOver = {
    seconds: seconds + (earlier?.seconds ?? 0),
    url: session.url,
    changes: earlier?.changes && after ? changesBetween(session, undefined, after, LONGEST_CHANGES) : changes,
  };
  if (turns.has(session)) return;
  person.controlSince = undefined;
  person.note("You handed back.");
}
