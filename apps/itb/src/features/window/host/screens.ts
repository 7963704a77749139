import { setTimeout as sleep } from "node:timers/promises";
import { screencast, type Tab } from "@itb/driver";
import type { SnapshotNode } from "@itb/transform";
import type { Screen } from "@itb/window/messages";
import { personOf } from "../../../core/person/person.ts";
import type { Pane } from "../../../core/session/pane.ts";
import type { Session } from "../../../core/session/session.ts";
import { stepsOf } from "./steps.ts";
import { isPane } from "./tabs.ts";

const PANE_EVERY_MS = 120;
/** A call that takes longer than this is waiting for the page, and a picture no longer slows it much. */
const SHORT_CALL_MS = 500;

type OnScreen = (screen: Screen) => void;

/** One source of pictures for all who watch a tab. */
interface Feed {
  viewers: Set<OnScreen>;
  stop: AbortController;
  last?: Screen;
  done: Promise<void>;
}

const feeds = new WeakMap<Tab | Pane, Feed>();

function textOf(node: SnapshotNode | string): string {
  if (typeof node === "string") return node;
  return node.children.map(textOf).join(node.children.some((child) => typeof child === "string") ? "" : "\n");
}

async function feedFromPane(session: Session, pane: Pane, show: OnScreen, signal: AbortSignal): Promise<void> {
  for (let last: string | undefined; !signal.aborted && session.tabs.panes.includes(pane); await sleep(PANE_EVERY_MS)) {
    const text = textOf(await pane.capture({}));
    if (text !== last) show({ kind: "text", text });
    last = text;
  }
}

function feedFromPage(session: Session, tab: Tab, show: OnScreen, signal: AbortSignal): Promise<void> {
  const isBusy = (): boolean =>
    !personOf(session).hasControl &&
    [...stepsOf(session).running].some(({ startedAt }) => Date.now() - startedAt < SHORT_CALL_MS);
  if (tab.health === "crashed") show({ kind: "none", reason: "The tab has crashed." });
  return screencast(tab, (frame) => show({ kind: "picture", ...frame }), { signal, isBusy });
}

function startFeed(session: Session, tab: Tab | Pane, before: Promise<void> | undefined): Feed {
  const stop = new AbortController();
  const show = (screen: Screen): void => {
    feed.last = screen;
    for (const viewer of feed.viewers) viewer(screen);
  };
  const done = Promise.resolve(before)
    .then(() =>
      isPane(tab) ? feedFromPane(session, tab, show, stop.signal) : feedFromPage(session, tab, show, stop.signal),
    )
    .catch((error: Error) => show({ kind: "none", reason: error.message }));
  const feed: Feed = { viewers: new Set(), stop, done };
  feeds.set(tab, feed);
  return feed;
}

/** Gives what a tab shows, now and after each change. Returns the function that ends this. */
export function watchScreen(session: Session, tab: Tab | Pane, onScreen: OnScreen): () => void {
  const known = feeds.get(tab);
  const feed = known && !known.stop.signal.aborted ? known : startFeed(session, tab, known?.done);
  feed.viewers.add(onScreen);
  if (feed.last) onScreen(feed.last);
  return () => {
    feed.viewers.delete(onScreen);
    if (feed.viewers.size > 0) return;
    feed.stop.abort();
    feed.last = undefined;
  };
}
