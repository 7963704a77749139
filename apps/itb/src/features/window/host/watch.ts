import type { Activity, WatchMessage } from "@itb/window/messages";
import { untilEnd } from "../../../core/person/lifetime.ts";
import { personOf } from "../../../core/person/person.ts";
import type { HostServices, OperationCall } from "../../../core/session/feature.ts";
import type { Session } from "../../../core/session/session.ts";
import { KINDS_SHOWN, lineOf, runningLine } from "./activity.ts";
import { coalesce } from "./coalesce.ts";
import { outlineOf } from "./outline.ts";
import { watchScreen } from "./screens.ts";
import { stepsOf } from "./steps.ts";
import { isPane, tabNamed } from "./tabs.ts";

const NEWS_MS = 80;
const SLOW_NEWS_MS = 400;
const MOST_LINES = 300;
export const LONGEST_OUTLINE = 20_000;

/** Returns the function that gives the lines which are new, or have changed, since it was last called. */
function activityReader(session: Session): () => Activity[] {
  const { journal } = session;
  let [after, firstUnread] = [0, 0];
  return () => {
    const { unread } = personOf(session);
    const entries = KINDS_SHOWN.flatMap((kind) =>
      journal.read(kind, kind === "comment" ? Math.min(after, firstUnread) : after).slice(-MOST_LINES),
    );
    after = journal.lastNumber;
    firstUnread = (entries.find(({ value }) => value === unread[0])?.number ?? Number.POSITIVE_INFINITY) - 1;
    const running = [...stepsOf(session).running].filter(({ isTrial }) => !isTrial);
    return [
      ...entries.flatMap((entry) => lineOf(session, entry) ?? []),
      ...running.map((call) => runningLine(session, call)),
    ];
  };
}

/** Streams one tab's screen, and its session's activity, for as long as a window shows them. */
export async function watchTab(
  host: HostServices,
  params: { session: string; tab: string },
  call: OperationCall,
): Promise<object> {
  const session = host.sessionNamed(params.session, call);
  const tab = tabNamed(session, params.tab);
  const steps = stepsOf(session);
  const send = (message: WatchMessage): void => call.send({ ...message });
  const readActivity = activityReader(session);
  let [lastMarks, lastEnd] = ["", 0];
  let lastSeen: object | undefined;

  const sendNews = coalesce(NEWS_MS, () => {
    const activity = readActivity();
    if (activity.length > 0) send({ type: "activity", activity });
    if (isPane(tab)) return;
    const isOnPage = steps.target?.tab === tab && steps.target.document === tab.arrival;
    const marks = { pointer: tab.mouse.position, target: isOnPage ? steps.target?.box : undefined };
    if (JSON.stringify(marks) !== lastMarks) send({ type: "marks", tab: params.tab, ...marks });
    lastMarks = JSON.stringify(marks);
  });
  const sendSlowNews = coalesce(SLOW_NEWS_MS, () => {
    if (lastEnd !== steps.lastEndedAt) steps.remeasure();
    lastEnd = steps.lastEndedAt;
    const seen = session.lastSnapshot?.tree;
    if (seen && seen !== lastSeen) send({ type: "outline", text: outlineOf(session, seen, LONGEST_OUTLINE) });
    lastSeen = seen;
  });
  const onChange = (): void => {
    sendNews();
    sendSlowNews();
  };

  steps.viewers++;
  const stops = [
    steps.watch(onChange),
    personOf(session).watch(sendNews),
    session.journal.subscribe(({ kind }) => kind === "said" && sendNews()),
    watchScreen(session, tab, (screen) => {
      const head = { type: "screen", tab: params.tab };
      if (screen.kind === "picture") call.send(head, { screen });
      else call.send({ ...head, screen });
    }),
  ];
  onChange();
  await untilEnd(session, call.signal);
  steps.viewers--;
  for (const stop of stops) stop();
  return {};
}
