import type { Activity } from "@itb/window/messages";
import { personOf } from "../../../core/person/person.ts";
import type { Traits } from "../../../core/session/command.ts";
import type { CallEntry, JournalEntry, SaidEvent } from "../../../core/session/journal.ts";
import type { Progress } from "../../../core/session/progress.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Args } from "../../../spec/command.ts";
import { notesOf } from "./steps.ts";

export const KINDS_SHOWN = ["call", "said", "comment", "person"] as const;

const LONGEST_TEXT = 400;
const VERBS: Record<string, string> = { input: "type", screenshot: "look", key: "press" };
const GESTURES = { drag_to: "drag", drag_by: "drag", double: "double-click", right: "right-click", click: "click" };
/** The arguments that say what a step is about. */
const TELLING = ["action", "url", "text", "keys", "option", "files", "source", "expression"];
/** These may hold a password that never reached its field, and so is not known as one. */
const TYPED = new Set(["text", "keys"]);
const TOPICS: Record<string, string> = {
  announcement: "The page says",
  dialog: "Dialog",
  invalid: "A field is invalid",
  navigation: "Went to",
  blocked: "Blocked",
};

const keys = new WeakMap<Args, string>();
let lastKey = 0;

/** The same for a running call as for its entry in the journal. */
function keyOf(args: Args): string {
  const key = keys.get(args) ?? `step-${++lastKey}`;
  keys.set(args, key);
  return key;
}

function cut(session: Session, text: string): string {
  const masked = session.secrets.redactLog(text);
  return masked.length > LONGEST_TEXT ? `${masked.slice(0, LONGEST_TEXT)}…` : masked;
}

function stepLine(
  session: Session,
  { command, args, startedAt, error }: Omit<CallEntry, "isAction" | "depth">,
  isRunning = false,
): Activity {
  const { name, typesPassword } = notesOf(args);
  const traits = session.host.commands.find((each) => each.name === command) as Traits<Args> | undefined;
  const hidesTyping = typesPassword || ((isRunning || error) && traits?.types);
  const points = traits?.target === "point";
  const gesture = Object.entries(GESTURES).find(([key]) => args[key])?.[1] ?? "hover";
  const point = typeof args.x === "number" && points ? `${args.x},${args.y}` : undefined;
  const target = name ?? args.label ?? args.id ?? args.selector ?? point;
  const values = TELLING.filter((key) => args[key] !== undefined).map((key) =>
    hidesTyping && TYPED.has(key) ? "••••" : [args[key]].flat().join(" "),
  );
  const detail = [target && `“${target}”`, ...values].filter(Boolean).join(" ");
  return {
    key: keyOf(args),
    time: startedAt,
    kind: "step",
    command: points ? gesture : (VERBS[command] ?? command),
    detail: cut(session, detail),
    status: isRunning ? "running" : error ? "error" : "success",
    error: error && cut(session, error.message),
  };
}

function saidWords({ kind, text, url, event, path, http_status }: SaidEvent): { topic: string; text: string } {
  const topic = TOPICS[kind] ?? kind.replace("_", " ").replace(/^./, (letter) => letter.toUpperCase());
  return {
    topic,
    text: [event, text, path ?? url, (http_status ?? 0) >= 400 && `(${http_status})`].filter(Boolean).join(" "),
  };
}

export function runningLine(session: Session, { command, args, startedAt }: Progress): Activity {
  return stepLine(session, { command: command.name, args, startedAt }, true);
}

/** A journal's entry in words for the person, if it is of interest to them. */
export function lineOf(session: Session, entry: JournalEntry): Activity | undefined {
  const head = { key: String(entry.number), time: entry.time };
  if (entry.kind === "call") return stepLine(session, entry.value);
  if (entry.kind === "person") return { ...head, kind: "person", text: cut(session, entry.value.text) };
  if (entry.kind === "said") {
    const { topic, text } = saidWords(entry.value);
    return { ...head, kind: "said", topic, text: cut(session, text) };
  }
  if (entry.kind !== "comment") return undefined;
  const { text, on, x, y } = entry.value;
  const about = on ? `“${on}”` : x === undefined ? undefined : `the spot ${x},${y}`;
  return { ...head, kind: "comment", text, about, read: !personOf(session).unread.includes(entry.value) };
}
