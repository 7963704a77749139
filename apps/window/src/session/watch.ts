import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { link, listen, request } from "../connection.ts";
import type { Activity, Box, Point, Screen, WatchMessage } from "../messages.ts";

const MOST_ACTIVITY = 500;

/** Signals, so that a new frame redraws only the picture. */
export interface Watched {
  activity: Signal<Activity[]>;
  screen: Signal<Screen | undefined>;
  marks: Signal<{ pointer?: Point; target?: Box }>;
  outline: Signal<string>;
}

function apply({ activity, screen, marks, outline }: Watched, message: WatchMessage, tab: string): void {
  if (message.type === "activity") {
    const byKey = new Map([...activity.value, ...message.activity].map((line) => [line.key, line]));
    activity.value = [...byKey.values()].sort((a, b) => a.time - b.time).slice(-MOST_ACTIVITY);
  } else if (message.type === "outline") outline.value = message.text;
  else if (message.tab !== tab) return;
  else if (message.type === "screen") screen.value = message.screen;
  else marks.value = message;
}

function usePageIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}

/** Follows one tab of a session. A window that no one can see costs the agent nothing. */
export function useWatch(session: string, tab: string | undefined): Watched {
  const watched = useMemo<Watched>(
    () => ({ activity: signal([]), screen: signal(undefined), marks: signal({}), outline: signal("") }),
    [],
  );
  const isLive = usePageIsVisible() && link.value === "open";
  useEffect(() => {
    watched.screen.value = undefined;
    watched.marks.value = {};
  }, [tab]);
  useEffect(() => {
    if (!isLive || tab === undefined) return;
    const stop = listen((news) => {
      if (news.type === "watched" && news.session === session) apply(watched, news.message, tab);
    });
    request({ type: "watch", target: { session, tab } }).catch(({ message }: Error) => {
      watched.screen.value = { kind: "none", reason: message };
    });
    return () => {
      stop();
      request({ type: "watch" }).catch(() => {});
    };
  }, [session, tab, isLive]);
  return watched;
}
