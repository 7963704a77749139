import type { Tab } from "@itb/driver";
import type { SessionState, TabState } from "@itb/window/messages";
import { untilEnd } from "../../../core/person/lifetime.ts";
import { personOf } from "../../../core/person/person.ts";
import type { HostServices, OperationCall } from "../../../core/session/feature.ts";
import type { Session } from "../../../core/session/session.ts";
import { coalesce } from "./coalesce.ts";
import { handBack } from "./control.ts";
import { stepsOf } from "./steps.ts";
import { canAnswer } from "./tabs.ts";

const NEWS_MS = 100;
const TICK_MS = 1000;
/** An agent thinks between its steps. */
const STILL_WORKING_MS = 8000;
const LONGEST_TEXT = 2000;

/** A title is asked for when a tab has come to another address, and once more when it has had time to set one. */
const titles = new WeakMap<Tab, { url: string; title: string; askedAt: number; looks: number }>();
const windows = new WeakMap<Session, number>();

function titleOf(session: Session, tab: Tab, onChange: () => void): string {
  const known = titles.get(tab);
  const state = known?.url === tab.url ? known : { url: tab.url, title: "", askedAt: 0, looks: 0 };
  titles.set(tab, state);
  if (state.looks >= 2 || Date.now() - state.askedAt < TICK_MS || !canAnswer(tab)) return state.title;
  Object.assign(state, { askedAt: Date.now(), looks: state.looks + 1 });
  tab.title().then(
    (title) => {
      state.title = session.secrets.redactLog(title).slice(0, LONGEST_TEXT);
      onChange();
    },
    () => {},
  );
  return state.title;
}

function stateOf(session: Session, onChange: () => void): SessionState {
  const { id, name, tabs, settings, context, secrets } = session;
  const [person, steps] = [personOf(session), stepsOf(session)];
  const pages = tabs.all.map((tab): TabState => {
    const dialog = tab.dialog && { type: tab.dialog.type, text: tab.dialog.text, offered: tab.dialog.offered };
    const url = secrets.redactLog(tab.url).slice(0, LONGEST_TEXT);
    return { id: tabs.idOf(tab), kind: "page", url, title: titleOf(session, tab, onChange), dialog };
  });
  const panes = tabs.panes.map(
    (pane): TabState => ({
      id: tabs.idOf(pane),
      kind: pane.kind === "terminal" ? "terminal" : "file",
      url: pane.url,
      title: pane.title,
    }),
  );
  const active = tabs.pane ?? tabs.active;
  return {
    id,
    name,
    browser: context.browser.kind,
    folder: settings.cwd,
    tabs: [...pages, ...panes],
    activeTab: active && tabs.idOf(active),
    takenOver: person.hasControl,
    working: steps.running.size > 0 || Date.now() - steps.lastEndedAt < STILL_WORKING_MS,
    writes: (settings.options.writes as SessionState["writes"] | undefined) ?? "allow",
    questions: person.questions,
    shown: person.shown,
  };
}

/** Streams what the window's list shows of a session. When the last window has gone, the agent has control again. */
export async function followSession(
  host: HostServices,
  params: { session: string },
  call: OperationCall,
): Promise<object> {
  const session = host.sessionNamed(params.session, call);
  let [last, hasEnded] = ["", false];
  const sendState = coalesce(NEWS_MS, () => {
    if (hasEnded) return;
    const state = stateOf(session, sendState);
    // Masking must not garble the ids by which the window answers.
    if (JSON.stringify(state) !== last) call.send({ state }, { questionIds: state.questions.map(({ id }) => id) });
    last = JSON.stringify(state);
  });
  const timer = setInterval(sendState, TICK_MS);
  const stops = [
    stepsOf(session).watch(sendState),
    personOf(session).watch(sendState),
    session.journal.subscribe(({ kind }) => kind === "said" && sendState()),
  ];
  windows.set(session, (windows.get(session) ?? 0) + 1);
  sendState();
  await untilEnd(session, call.signal);
  hasEnded = true;
  clearInterval(timer);
  for (const stop of stops) stop();
  windows.set(session, (windows.get(session) ?? 1) - 1);
  if (windows.get(session) === 0 && call.signal.aborted) await handBack(session);
  return {};
}
