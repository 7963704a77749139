import { navigate } from "@itb/driver";
import * as z from "zod";
import { arrival } from "../core/call/arrival.ts";
import { runCommand } from "../core/call/call.ts";
import { defineAction } from "../core/call/define.ts";
import type { SaidEvent } from "../core/session/journal.ts";
import type { Session } from "../core/session/session.ts";
import { fieldsText, MARK } from "../protocol/brief.ts";
import type { Args, Call } from "../spec/command.ts";
import { actionOptions, loadOptions, text } from "../spec/options.ts";

const options = { url: text("An admitted URL"), ...loadOptions };

/** A session's first call, which listeners hear of as `start`. */
const firstPage = defineAction({
  name: "start",
  summary: "",
  examples: [],
  options,
  page: "own",
  stepKind: ({ url }) => (url ? "moves" : "none"),
  replaysAs: "navigate",
  async run(session, { url, timeout }) {
    if (url === undefined) return {};
    const { context, tabs } = session;
    // In someone's own browser, the page that they have open is left alone.
    if (context.browser.origin === "attached") await tabs.switchTo(await context.newTab());
    await navigate(session.tab, url, timeout * 1000);
    return arrival(session);
  },
});
const firstPageArgs = z.object({ ...options, ...actionOptions });

/** Lets each feature set a new session up. Resolves to what they add to the report. */
export async function setUp(session: Session, call: Call, source?: Session): Promise<Args> {
  const notes: Args = {};
  for (const each of session.settings.setUps) Object.assign(notes, await each(session, call, source));
  return notes;
}

/** What a new session does first. Resolves to what `start` reports of it. */
export async function arrive(session: Session, given: Args, call: Call): Promise<Args> {
  if (session.context.browser.origin === "attached") await session.tabs.startInFront();
  const notes = await setUp(session, call);
  const {
    status: _,
    said,
    ...report
  } = await runCommand(session, { command: firstPage, args: firstPageArgs.parse(given) }, call);
  const news = (said as SaidEvent[] | undefined)?.filter(({ kind }) => kind !== "navigation" && kind !== "tab");
  const noted = report.brief !== undefined && fieldsText(session.secrets.redact(notes));
  if (noted) report.brief += `\n${MARK}${noted}`;
  return { ...report, said: news?.length ? news : undefined, ...session.secrets.redact(notes) };
}
