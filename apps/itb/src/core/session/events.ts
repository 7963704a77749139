import type { PageEvent } from "@itb/driver";
import { ItbError } from "../../protocol/errors.ts";
import { keepDownload } from "./downloads.ts";
import type { SaidEvent } from "./journal.ts";
import type { Session } from "./session.ts";

const LONGEST_ERROR = 200;

function keep(session: Session, { url, name, file }: Extract<PageEvent, { kind: "download" }>): void {
  const event: SaidEvent = { kind: "download" };
  const fail = (error: ItbError): void => {
    Object.assign(event, { url, text: error.message });
    session.failure = error;
  };
  session.said.add(event);
  if (!file) {
    const isRemote = session.context.browser.origin === "remote";
    if (isRemote)
      fail(
        new ItbError(
          "unsupported",
          `${name} was saved on the browser's machine.`,
          "Use: itb download SESSION URL -o FILE",
        ),
      );
    else fail(new ItbError("navigation_failed", `The download of ${name} broke off.`, "Try it again."));
    return;
  }
  const saving = keepDownload(file, session.settings.downloads, name).then(
    (path) => Object.assign(event, { path }),
    (error: Error) =>
      fail(new ItbError("no_file", `Could not save ${name}: ${error.message}`, "Check the folder of --downloads.")),
  );
  session.said.finishWith(() => saving);
  session.saving = Promise.all([session.saving, saving]).then(() => {});
}

/** Turns the driver's events into what a session's user is told. */
export function receiveEvent(session: Session, event: PageEvent): void {
  const { said, tabs } = session;
  const { tab } = event;
  // In someone's own browser, their other tabs are none of our business.
  const isHeard = tab === tabs.active || session.context.browser.origin !== "attached" || tabs.isOurs(tab);
  if (!isHeard && event.kind !== "tab_opened" && event.kind !== "tab_closed" && event.kind !== "download") return;
  switch (event.kind) {
    case "tab_opened": {
      const opened: SaidEvent = { kind: "tab", id: tabs.idOf(tab), url: tab.url, event: "opened" };
      said.add(opened);
      said.finishWith(async () => Object.assign(opened, { url: tab.url }));
      break;
    }
    case "tab_closed":
      said.add({ kind: "tab", id: tabs.idOf(tab), url: tab.url, event: "closed" });
      break;
    case "dialog":
      said.add({ kind: "dialog", type: event.type, text: event.text, open: event.open });
      break;
    case "announcement":
      if (tab === tabs.active) said.add({ kind: "announcement", text: event.text });
      break;
    case "invalid": {
      const invalid: SaidEvent = { kind: "invalid", id: undefined, text: event.text };
      said.add(invalid);
      said.finishWith(async () => {
        for await (const view of session.viewOf(tab).andBelow())
          invalid.id ??= await view.call("idOf", event.element.key);
      });
      break;
    }
    case "navigation": {
      session.noteVisit(tab, event.url);
      const navigation: SaidEvent = { kind: "navigation", url: event.url };
      if (tab === tabs.active) said.add(navigation);
      said.finishWith(async () => Object.assign(navigation, { http_status: event.response.status }));
      break;
    }
    case "frame_navigation":
      session.noteVisit(tab, event.url);
      break;
    case "request":
      if (event.request.url.startsWith("file:")) session.noteVisit(tab, event.request.url);
      session.journal.add("request", event.request);
      break;
    case "console":
      session.journal.add("console", {
        level: event.level,
        text: event.text,
        source: event.source,
        stack: event.stack,
      });
      if (event.uncaught && tab === tabs.active)
        said.add({ kind: "page_error", text: event.text.slice(0, LONGEST_ERROR) });
      break;
    case "prompt":
      said.add({ kind: "prompt", type: event.type, url: event.url?.slice(0, LONGEST_ERROR), text: event.text });
      break;
    case "request_failed":
      if (tab === tabs.active)
        said.add({ kind: "request_failed", url: event.url.slice(0, LONGEST_ERROR), http_status: event.status });
      break;
    case "blocked":
      said.add({ kind: "blocked", url: event.url.slice(0, LONGEST_ERROR) });
      break;
    case "download":
      if (!session.noteVisit(tab, event.url)) keep(session, event);
      break;
  }
}
