// A call on a session, as text for a model: a word if it went as asked, its news, and what changed in the page.
import { fieldsText, MARK, newsLines, unmarked } from "../../protocol/brief.ts";
import type { Report } from "../../protocol/messages.ts";
import type { Args, ArgsOf } from "../../spec/command.ts";
import type { actionOptions } from "../../spec/options.ts";
import type { SaidEvent } from "../session/journal.ts";
import type { Progress } from "../session/progress.ts";
import { intentOf } from "./intent.ts";
import { saidLines } from "./said.ts";
import { type Ended, stepsOf } from "./steps.ts";
import { type BriefView, briefViewOf } from "./view.ts";

type ActionArgs = ArgsOf<typeof actionOptions>;

/** Keys of any report that the text tells in another way. */
const COMMON = new Set("status said snapshot results note from_person taken_over".split(" "));
const OF_AN_ACTION = new Set(["url", "title", "http_status"]);

/** Whether an action of a brief call ends in the changes, rather than in a snapshot that it asks for. */
export function endsInChanges({ snapshot, full, within, format }: ActionArgs): boolean {
  return !snapshot && !full && within === undefined && format === "outline";
}

/** What a look printed, or an action's own snapshot. */
function lookOf({ call: { command, args }, report }: Ended, view: BriefView, followsAction = false): string[] {
  const shown = report[command.prints ?? "snapshot"];
  if (report.status === "error" || shown === undefined) return [];
  const text = typeof shown === "string" ? shown.trimEnd() : JSON.stringify(shown);
  if (command.prints === "content" || args.format !== "outline") return [unmarked(text || "(no text)")];
  return [followsAction ? view.afterAction(text) : view.whole(text)];
}

/** Its first line has the plain keys, and may be empty. */
function newsOf({ call: { command, args }, report }: Ended): string[] {
  if (report.status === "error") return [""];
  const routine = command.routine?.(report, args) ?? [];
  const isNews = (key: string): boolean => {
    if (command.prints) return key === "truncated" && report.truncated === true;
    return !COMMON.has(key) && !routine.includes(key) && !(command.kind === "action" && OF_AN_ACTION.has(key));
  };
  const news: Args = Object.fromEntries(Object.entries(report).filter(([key]) => isNews(key)));
  return newsLines(command.news?.(news, args) ?? news);
}

/** Each step's news and look in its place, under its number. */
function stepLines(ended: Ended[], view: BriefView, failed: boolean): string[] {
  return ended.flatMap((step, index) => {
    // Refs can be carried over only into the document that is there now.
    const followsAction =
      index > 0 && index === ended.length - 1 && ended.some(({ call }) => call.command.kind === "action");
    const [[first, ...items], look] = [newsOf(step), lookOf(step, view, followsAction && !failed)];
    const note = typeof step.report.note === "string" ? step.report.note.replace(/\s+/g, " ") : "";
    const own = [first, note].filter(Boolean).join(" ");
    // The only look, in the last step, needs no number.
    if (!own && index === ended.length - 1 && ended.every((other) => other === step || !other.call.command.looks))
      return [...items, ...look];
    return own || look.length > 0 ? [`${MARK}${index + 1} ${own}`.trimEnd(), ...items, ...look] : [];
  });
}

/** Whether the reader would otherwise have to ask what has become of the page. */
function owesChanges({ call, report }: Ended, done: Ended[]): boolean {
  const args = call.args as ActionArgs;
  if (call.command.kind !== "action" || args.no_snapshot || call.signal.aborted) return false;
  if (report.status === "error") return report.code !== "usage" || done.length > 0;
  const last = done.at(-1);
  return endsInChanges(args) && !(last && (last.call.command.looks || last.report.snapshot !== undefined));
}

/** An address that the caller gave, whole or from its path on, is no news. */
function wasAskedFor(url: string, ended: Ended[]): boolean {
  return ended.some(
    ({ call: { args } }) =>
      typeof args.url === "string" && URL.canParse(args.url, url) && new URL(args.url, url).href === url,
  );
}

export async function briefAnswer(call: Progress, report: Report): Promise<string> {
  const { session, command } = call;
  const [view, own, all] = [briefViewOf(session), { call, report }, stepsOf(call)];
  // The earlier steps are told of as done, so what counts is whether the one that failed had acted.
  const failed = all.findLast((step) => step.report.status === "error");
  if (failed) report.acted = failed.report.acted;
  const done = all.filter((step) => step.report.status === "success");
  const [first = "", ...items] = newsOf(own);
  const body = [...items, ...stepLines(done, view, report.status === "error"), ...lookOf(own, view)];
  const args = call.args as ActionArgs;
  const look = { ...args, within: undefined, timeout: args.stable_timeout };
  const intent =
    report.status === "error"
      ? intentOf(session, done, failed ?? own)
      : intentOf(session, command.stepsIn ? done : [own], undefined);
  const changes = owesChanges(own, done)
    ? await view
        .changes(look, call, intent)
        .catch((error: Error) => (report.status === "error" ? undefined : Promise.reject(error)))
    : undefined;
  await view.addAliases();
  const events = [...done, own].flatMap((each) => (each.report.said ?? []) as SaidEvent[]);
  const said = saidLines(events, [...body, changes].join("\n"), (url) => view.shorten(url));
  const address = command.kind === "action" ? view.newAddress(session.secrets.redact(session.url)) : undefined;
  const dialog = session.tabs.pane ? undefined : session.tabs.active?.dialog;
  const notes = [
    ...said,
    // Behind the mark, where no page can write.
    fieldsText({ taken_over: report.taken_over }),
    ...((report.from_person ?? []) as Args[]).map((comment) => `from_person ${fieldsText(comment)}`),
    address && !wasAskedFor(session.url, [...done, own]) && `at ${address.replace(/\s/g, encodeURIComponent)}`,
    dialog && command.kind === "action" && "Answer with: dialog accept|dismiss",
  ];
  const rest = [...body, changes, ...notes.map((note) => note && MARK + note)].filter(Boolean);

  if (report.status === "error")
    return [done.length > 0 ? `ok to step ${done.length}` : rest.length > 0 && "failed", ...rest]
      .filter(Boolean)
      .join("\n");
  if (command.prints) return [...rest, first && MARK + first].filter(Boolean).join("\n");
  const isIdle = changes === "" && rest.length === 0;
  return [[`ok ${first}`.trimEnd(), isIdle && "no change"].filter(Boolean).join(", "), ...rest].join("\n");
}
