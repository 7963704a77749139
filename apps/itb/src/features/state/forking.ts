import { loadState, navigate, saveState, withStorageOf } from "@itb/driver";
import { arrival } from "../../core/call/arrival.ts";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { unlessGone, type View } from "../../core/session/view.ts";
import type { Call } from "../../spec/command.ts";
import { unlessEmpty } from "./loading.ts";
import type { FormState } from "./page/form-state.ts";

export interface Fork {
  session_id: string;
  pid: number;
  url: string;
  title: string;
  /** The fields that the page did not show again, or whose value cannot be copied. */
  not_restored?: string[];
  refused?: string[];
  /** Storage that cannot be carried. */
  left_out?: string[];
}

/** A page may build its form, or grow to its height, after it has loaded. */
const REBUILD_S = 2;

/** A name for each document of the page that holds across sessions. */
async function* namedViews(session: Session): AsyncGenerator<[string, View]> {
  const counts = new Map<string, number>();
  for await (const view of session.view.andBelow()) {
    const address = view.parent ? view.frame.url.replace(/[?#].*/, "") : "top";
    counts.set(address, (counts.get(address) ?? 0) + 1);
    yield [`${counts.get(address)} ${address}`, view];
  }
}

async function readFormState(session: Session): Promise<Map<string, FormState>> {
  const forms = new Map<string, FormState>();
  for await (const [name, view] of namedViews(session)) {
    const found = await unlessGone(view, view.call("readFormState"));
    if (found) forms.set(name, found);
  }
  return forms;
}

/** Resolves to the names of the fields that it could not restore. */
async function restoreFormState(session: Session, forms: Map<string, FormState>, call: Call): Promise<string[]> {
  const deadline = new Deadline(REBUILD_S, call);
  const missing = (): string[] =>
    [...forms.values()].flatMap(({ fields }) => fields.flatMap(({ name, isChanged }) => (isChanged ? name : [])));
  do {
    for await (const [name, view] of namedViews(session)) {
      const rest = forms.get(name);
      if (rest) forms.set(name, (await unlessGone(view, view.call("restoreFormState", rest))) ?? rest);
    }
    const isScrolled = [...forms.values()].every(({ scrolls }) => scrolls.length === 0);
    if (isScrolled && missing().length === 0) break;
  } while (await deadline.pause());
  return [...missing(), ...[...forms.values()].flatMap(({ uploads }) => uploads)];
}

/** Reads the source once. What this resolves to makes a session in its browser and under its rules, standing where it stands. */
export async function prepareForks(
  source: Session,
  seconds: number,
  call: Call,
): Promise<(name?: string) => Promise<Fork>> {
  const { host, context, tab } = source;
  const forms = await readFormState(source);
  const { width, height } = context.viewport ?? (await source.view.call("viewport"));
  const left: string[] = [];
  // The active tab's session storage goes another way.
  const state = await saveState(context, ({ kind, text }) => kind !== "session_storage" && left.push(text));
  return (name) =>
    host.addFork(source, { name, viewport: { width, height } }, call, async (fork, turn) => {
      const refused = await loadState(fork.context, state);
      if (tab.url !== "about:blank")
        await withStorageOf(tab, fork.tab, () => navigate(fork.tab, tab.url, seconds * 1000));
      const { title } = await arrival(fork);
      const lost = fork.tab.dialog ? [] : await restoreFormState(fork, new Map(forms), turn);
      await fork.context.emulate(context.emulation);
      // How it came there is no news to its user.
      await fork.said.forReport();
      const notes = { not_restored: unlessEmpty(lost), refused: unlessEmpty(refused), left_out: unlessEmpty(left) };
      return { session_id: fork.id, pid: process.pid, url: fork.tab.url, title, ...notes };
    });
}
