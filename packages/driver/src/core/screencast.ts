import { sleep } from "../common/time.ts";
import { SANDBOX } from "./page-script.ts";
import type { Tab } from "./tab.ts";
import type { Size } from "./types.ts";

/** A JPEG in base64. Its size is the viewport's, in CSS pixels. */
export interface ScreencastFrame extends Size {
  data: string;
}

export interface ScreencastOptions {
  signal: AbortSignal;
  /** While this holds, pictures come seldom, so that they do not slow other work. */
  isBusy?(): boolean;
}

interface PushedFrame {
  data: string;
  sessionId: number;
  metadata: { deviceWidth: number; deviceHeight: number; pageScaleFactor: number };
}

const QUALITY = 70;
const FRAME_GAP_MS = 66;
const POLL_GAP_MS = 190;
/** Work often follows work at once, and a picture that is under way would hold it up. */
const AFTER_BUSY_MS = 250;
const BUSY_GAP_MS = 1000;
/** Chromium pushes nothing for a tab in the background, nor the last change if it came while frames were unanswered. */
const STILL_GAP_MS = 2000;
const LAST_CHANGE_MS = 400;
const TICK_MS = 40;

async function capture(tab: Tab): Promise<ScreencastFrame> {
  const target = { context: tab.id, sandbox: SANDBOX };
  const format = { type: "image/jpeg", quality: QUALITY / 100 };
  // Not `tab.ask`: a picture that is late must not make the page count as frozen.
  const [{ data }, size] = await Promise.all([
    tab.client.browsingContextCaptureScreenshot({ context: tab.id, format }),
    tab.client.scriptEvaluate({ expression: "innerWidth+' '+innerHeight", target, awaitPromise: false }),
  ]);
  if (size.type !== "success" || size.result.type !== "string") throw new Error("The page has no size yet.");
  const [width = 0, height = 0] = size.result.value.split(" ").map(Number);
  return { data, width, height };
}

/** Has Chromium push a frame for each change. Resolves to the function that ends this. */
async function startPushing(tab: Tab, onFrame: (frame: ScreencastFrame) => void): Promise<() => Promise<void>> {
  let nextAnswerAt = 0;
  const unlisten = await tab.onDevTools<PushedFrame>("Page.screencastFrame", ({ data, sessionId, metadata }) => {
    const { deviceWidth, deviceHeight, pageScaleFactor } = metadata;
    onFrame({ data, width: deviceWidth / pageScaleFactor, height: deviceHeight / pageScaleFactor });
    // It sends more only as frames are answered, so the answers set the pace.
    nextAnswerAt = Math.max(nextAnswerAt + FRAME_GAP_MS, performance.now());
    const answer = (): unknown => tab.devTools("Page.screencastFrameAck", { sessionId }).catch(() => {});
    setTimeout(answer, nextAnswerAt - performance.now());
  });
  tab.devTools("Page.startScreencast", { format: "jpeg", quality: QUALITY }).catch(() => {});
  return async () => {
    unlisten();
    tab.devTools("Page.stopScreencast").catch(() => {});
  };
}

/** Gives the tab's picture whenever it changes, until the signal is aborted or the tab closes. A tab has one at a time. */
export async function screencast(
  tab: Tab,
  onFrame: (frame: ScreencastFrame) => void,
  { signal, isBusy = () => false }: ScreencastOptions,
): Promise<void> {
  const isPushed = tab.context.browser.hasDevTools;
  let [pushedAt, askedAt, isAsking, last] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY, false, ""];
  const show = (frame: ScreencastFrame): void => {
    if (frame.data !== last && !signal.aborted) onFrame(frame);
    last = frame.data;
  };
  let busyAt = Number.NEGATIVE_INFINITY;
  const isDue = (now: number): boolean => {
    if (isBusy()) busyAt = now;
    if (isAsking || tab.obstacle) return false;
    if (!isPushed) return now - askedAt >= (now - busyAt < AFTER_BUSY_MS ? BUSY_GAP_MS : POLL_GAP_MS);
    if (isBusy()) return last === "";
    return pushedAt > askedAt ? now - pushedAt >= LAST_CHANGE_MS : now - askedAt >= STILL_GAP_MS;
  };
  const ask = async (): Promise<void> => {
    const began = performance.now();
    isAsking = true;
    const frame = await capture(tab).catch(() => undefined);
    if (frame && pushedAt < began) show(frame);
    [isAsking, askedAt] = [false, performance.now()];
  };
  const onPush = (frame: ScreencastFrame): void => {
    pushedAt = performance.now();
    show(frame);
  };
  const stop = isPushed ? await startPushing(tab, onPush) : undefined;
  for (; !signal.aborted && tab.health !== "closed"; await sleep(TICK_MS)) if (isDue(performance.now())) void ask();
  await stop?.();
}
