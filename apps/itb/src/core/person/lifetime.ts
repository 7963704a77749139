import type { Session } from "../session/session.ts";

const streams = new WeakMap<Session, Set<() => void>>();

/** Resolves when the caller hangs up or the session ends: the life of an operation that streams. */
export function untilEnd(session: Session, signal: AbortSignal): Promise<void> {
  const ends = streams.get(session) ?? new Set();
  if (!streams.has(session)) {
    streams.set(session, ends);
    session.onClose(() => {
      for (const end of ends) end();
    });
  }
  return new Promise((resolve) => {
    const end = (): void => {
      ends.delete(end);
      signal.removeEventListener("abort", end);
      resolve();
    };
    ends.add(end);
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
  });
}
