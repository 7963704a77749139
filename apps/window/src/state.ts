import { computed, signal } from "@preact/signals";
import { listen } from "./connection.ts";
import type { SessionState, TabState } from "./messages.ts";

/** `undefined` until the server has first named them. */
export const sessions = signal<SessionState[] | undefined>(undefined);
export const page = signal<"sessions" | "board">("sessions");
/** With no tab, the window follows the one that the agent is on. */
const choice = signal<{ session: string; tab?: string } | undefined>(undefined);
const shownTimes = new Map<string, number>();

export const currentSession = computed<SessionState | undefined>(
  () => sessions.value?.find(({ id }) => id === choice.value?.session) ?? sessions.value?.[0],
);

export const currentTab = computed<TabState | undefined>(() => {
  const session = currentSession.value;
  const chosen = session?.id === choice.value?.session ? choice.value?.tab : undefined;
  return session?.tabs.find(({ id }) => id === chosen) ?? session?.tabs.find(({ id }) => id === session.activeTab);
});

export function choose(session: SessionState, tab?: string): void {
  choice.value = { session: session.id, tab: tab === session.activeTab ? undefined : tab };
  page.value = "sessions";
}

export function nameOf({ name, id }: SessionState): string {
  return name ?? id.slice(0, 8);
}

listen((message) => {
  if (message.type !== "sessions") return;
  sessions.value = message.sessions;
  for (const session of message.sessions.toSorted((a, b) => (a.shown?.time ?? 0) - (b.shown?.time ?? 0))) {
    if (!session.shown || session.shown.time === shownTimes.get(session.id)) continue;
    shownTimes.set(session.id, session.shown.time);
    // Keys that are meant for one page must not land in another.
    if (!currentSession.value?.takenOver) choose(session, session.shown.tab);
  }
});
