import type { local } from "webdriver";
import type { BidiEvent } from "../bidi/client.ts";
import { toPlain } from "../bidi/remote-value.ts";
import { CALLED_OFF } from "./navigations.ts";
import { NOTICE_CHANNEL } from "./page-script.ts";
import type { Tab } from "./tab.ts";

const LONGEST_MESSAGE = 2000;
const MOST_CALLS = 12;
const LONGEST_NAME = 300;

function openDialog(
  tab: Tab,
  { context, type, message, defaultValue }: local.BrowsingContextUserPromptOpenedParameters,
): void {
  // In someone's own browser, leaving a page with unsaved work is their decision.
  const accepted = type === "alert" || (type === "beforeunload" && tab.context.browser.origin !== "attached");
  const text = message.slice(0, LONGEST_MESSAGE);
  tab.dialogsInARow++;
  if (accepted) tab.client.browsingContextHandleUserPrompt({ context, accept: true }).catch(() => {});
  else tab.dialog = { type, text, offered: defaultValue, frame: context };
  tab.context.emit({ kind: "dialog", type, text, open: !accepted, tab });
}

function logText(entry: local.LogEntry): string {
  const args = "args" in entry ? entry.args : [];
  const hasObjects = args.some(({ type }) => type === "object" || type === "array");
  if (!hasObjects || entry.text?.includes("%")) return entry.text ?? "";
  return args.map((value) => (value.type === "string" ? value.value : JSON.stringify(toPlain(value)))).join(" ");
}

function whereFrom({ stackTrace, level }: local.LogEntry): { source?: string; stack?: string[] } {
  const calls = (stackTrace?.callFrames ?? []).slice(0, MOST_CALLS).map((call) => ({
    name: call.functionName.slice(0, LONGEST_NAME),
    place: call.url && `${call.url.slice(0, LONGEST_NAME)}:${call.lineNumber + 1}:${call.columnNumber + 1}`,
  }));
  const stack = calls.map(({ name, place }) => (name && place ? `${name} (${place})` : name || place)).filter(Boolean);
  return { source: calls.find(({ place }) => place)?.place, stack: level === "error" && stack[0] ? stack : undefined };
}

function endRequest(tab: Tab, params: local.NetworkBaseParameters, error?: string): void {
  const failed = tab.requests.end(params.request.request, error);
  const isTabsOwn = params.navigation && params.context === tab.id;
  if (!failed || isTabsOwn || (!failed.status && CALLED_OFF.test(error ?? ""))) return;
  if (tab.context.browser.setup.egress?.refuses(failed.url)) return;
  tab.context.emit({ kind: "request_failed", url: failed.url, status: failed.status, tab });
}

/** The address of an app that the page could not keep from being opened, as in a frame or by a redirect. */
function appAddressOf({ method, params }: BidiEvent): string | undefined {
  const isNavigation = method === "network.beforeRequestSent" && params.navigation;
  const url = method === "browsingContext.navigationStarted" ? params.url : isNavigation ? params.request.url : "";
  return /^(?!https?:|file:|blob:|data:|about:|javascript:|chrome|moz-|resource:|view-source:)[a-z][\w+.-]*:/.test(url)
    ? url
    : undefined;
}

function followNavigation(tab: Tab, event: BidiEvent): void {
  const app = appAddressOf(event);
  if (app && event.method === "browsingContext.navigationStarted") {
    // No page will come of it, and Firefox never says so.
    tab.context.emit({ kind: "prompt", type: "external", url: app, tab });
    return;
  }
  if (app && "redirectCount" in event.params && event.params.redirectCount > 0)
    tab.context.emit({ kind: "prompt", type: "external", url: app, tab });
  const committed = tab.navigations.receive(event);
  if (event.method === "browsingContext.navigationFailed" || event.method === "network.fetchError") {
    // The browser now shows an error page of its own, without saying so.
    const failed = tab.navigations.of(tab.id);
    if (!failed?.error || failed.id !== event.params.navigation || CALLED_OFF.test(failed.error)) return;
    tab.top.url = failed.url;
    tab.arrival = failed;
  }
  if (!committed || !("navigation" in event.params)) return;
  const { url } = committed;
  const frame = tab.frames.get(event.params.context ?? "");
  if (frame) frame.url = url;
  if (frame !== tab.top) {
    tab.context.emit({ kind: "frame_navigation", url, tab });
    return;
  }
  tab.arrival = committed;
  tab.arrivedAt = Date.now();
  tab.restlessUntil = tab.hoveringUntil = 0;
  tab.requests.abandon();
  tab.requests.noteInput();
  if (!committed.error) tab.context.emit({ kind: "navigation", url, response: committed, tab });
}

/** Brings a tab's state up to date with one event, and tells its context what a user would want to hear. */
export function receiveEvent(tab: Tab, event: BidiEvent): void {
  const { context } = tab;
  followNavigation(tab, event);
  switch (event.method) {
    case "browsingContext.fragmentNavigated":
    case "browsingContext.historyUpdated": {
      const frame = tab.frames.get(event.params.context);
      if (frame) frame.url = event.params.url;
      break;
    }
    case "browsingContext.userPromptOpened":
      openDialog(tab, event.params);
      break;
    case "browsingContext.userPromptClosed":
      if (tab.dialog?.type === event.params.type) tab.dialog = undefined;
      break;
    case "browsingContext.downloadWillBegin":
      context.downloads.begin(event.params);
      context.guardDisk();
      break;
    case "browsingContext.downloadEnd": {
      const { file, ...download } = context.downloads.end(event.params);
      context.emit({ kind: "download", ...download, file: context.browser.setup.scratch && file, tab });
      break;
    }
    case "network.beforeRequestSent": {
      const { request, exchange } = tab.requests.begin(event.params);
      if (!request.url.startsWith("data:")) context.emit({ kind: "request", request, exchange, tab });
      if (context.browser.setup.egress?.refuses(request.url)) context.emit({ kind: "blocked", url: request.url, tab });
      break;
    }
    case "network.responseStarted":
      tab.requests.answer(event.params);
      void tab.requests.arrivesUnread(event.params).then((isWhole) => isWhole && endRequest(tab, event.params));
      break;
    case "network.responseCompleted":
      tab.requests.answer(event.params);
      endRequest(tab, event.params);
      break;
    case "network.fetchError":
      endRequest(tab, event.params, event.params.errorText);
      break;
    case "log.entryAdded": {
      const { level, type } = event.params;
      const text = logText(event.params).slice(0, LONGEST_MESSAGE);
      context.emit({ kind: "console", level, text, uncaught: type === "javascript", ...whereFrom(event.params), tab });
      break;
    }
    case "input.fileDialogOpened": {
      const { context: frame, element, multiple } = event.params;
      tab.fileChooser = { context: frame, sharedId: element?.sharedId, multiple };
      break;
    }
    case "script.message": {
      const { channel, data, source } = event.params;
      const frame = tab.frames.get(source.context ?? "");
      if (frame && channel === NOTICE_CHANNEL && data.type === "string") tab.hear(frame, [JSON.parse(data.value)]);
      break;
    }
  }
}
