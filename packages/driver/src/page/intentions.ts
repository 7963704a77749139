import { is } from "./dom.ts";
import { heldDownloads, paceDownload } from "./downloads.ts";

/** What the page has begun, of which the browser may not yet have told the host. */
export interface Intentions {
  navigation: boolean;
  tab: boolean;
  /** How many. */
  downloads: number;
}

interface Attempt {
  kind: "navigation" | "tab" | "download";
  event: Event;
  at: number;
}

interface NavigateEvent extends Event {
  downloadRequest: string | null;
  destination: { sameDocument: boolean; url: string };
}

const FRESH_MS = 1000;
const GOES_SOMEWHERE = /^(https?|file|blob|data):/;

let attempts: Attempt[] = [];

function note(kind: Attempt["kind"], event: Event): void {
  attempts = [...attempts.slice(-10), { kind, event, at: performance.now() }];
}

function onClick(event: MouseEvent): void {
  const link = event.composedPath().find((node): node is HTMLAnchorElement => is(node as Element, "a"));
  if (!link || !GOES_SOMEWHERE.test(link.href)) return;
  if (link.hasAttribute("download")) note("download", event);
  else if (link.target === "_blank" || event.ctrlKey || event.metaKey || event.shiftKey) note("tab", event);
  else if (link.href.split("#")[0] !== link.ownerDocument.URL.split("#")[0]) note("navigation", event);
}

function onSubmit(event: Event): void {
  const attribute = (name: string): string | null => Element.prototype.getAttribute.call(event.target, name);
  if (attribute("method")?.toLowerCase() === "dialog" || attribute("action")?.startsWith("javascript:")) return;
  note(attribute("target") === "_blank" ? "tab" : "navigation", event);
}

export function watchIntentions(view: Window): void {
  view.addEventListener("click", onClick, true);
  view.addEventListener("submit", onSubmit, true);
  const navigation = Reflect.get(view, "navigation") as EventTarget | undefined;
  navigation?.addEventListener?.("navigate", (event) => {
    const { downloadRequest, destination } = event as NavigateEvent;
    if (typeof downloadRequest === "string") {
      if (paceDownload(event, destination.url, downloadRequest)) note("download", event);
    } else if (view === top && !destination.sameDocument && GOES_SOMEWHERE.test(destination.url))
      note("navigation", event);
  });
  // A router has taken the navigation over, so the browser will report none.
  navigation?.addEventListener?.("currententrychange", () => {
    attempts = attempts.filter(({ kind }) => kind !== "navigation");
  });
}

export function takeIntentions(): Intentions {
  const standing = attempts
    .splice(0)
    .filter(({ event, at }) => !event.defaultPrevented && performance.now() - at < FRESH_MS);
  const has = (kind: Attempt["kind"]): boolean => standing.some((attempt) => attempt.kind === kind);
  // A link's download is noted twice where there is a Navigation API, and a script's only there.
  const begun = standing.filter(({ kind, event }) => kind === "download" && event.type === "navigate").length;
  const downloads = Math.max(begun + heldDownloads(), Number(has("download")));
  return { navigation: has("navigation"), tab: has("tab"), downloads };
}
