// The page's part of a brief answer: what changed, without what the reader knows.

import { render, type Snapshot, type SnapshotNode } from "@itb/transform";
import { MARK, quote, unmarked } from "../../protocol/brief.ts";
import type { Progress } from "../session/progress.ts";
import type { Session } from "../session/session.ts";
import { lean } from "../snapshot/lean.ts";
import { capture, takeSnapshot, type ViewArgs } from "../snapshot/snapshot.ts";
import { Memory } from "./memory.ts";
import { unitsOf, wordsOf } from "./units.ts";

const SECTIONS = new Map([
  ["added", "new"],
  ["changed", "changed"],
  ["removed", "gone"],
]);
/** Parts of the head line that tell a reader who acts nothing. */
const IDLE_ATTRIBUTES = new Set("whole focus_id caret_position selection_start selection_end".split(" "));
const MOST_NAMED = 3;
const NEW_PAGE_S = 2;

const outlineOf = (tree: Snapshot): string[] => render(lean(tree), { format: "outline" }).split("\n");

function headOf(tree: Snapshot): string {
  const attributes = Object.fromEntries(Object.entries(tree.attributes).filter(([name]) => !IDLE_ATTRIBUTES.has(name)));
  return outlineOf({ ...tree, attributes, children: [] })[0] ?? "";
}

function bodyOf(tree: Snapshot, children = tree.children): string[] {
  return outlineOf({ ...tree, children }).slice(1);
}

function goneLine(tree: Snapshot, removed: SnapshotNode): string {
  const body = bodyOf(tree, removed.children);
  const [only] = removed.children;
  if (removed.children.length === 1 && typeof only === "object" && only.tag === "dialog")
    return `${MARK}gone: the dialog`;
  const names = body.map((text) => wordsOf({ text }, "first", 40)).filter(Boolean);
  const shown =
    names.length > MOST_NAMED ? `${quote(names[0] ?? "")}…${quote(names.at(-1) ?? "")}` : names.map(quote).join(" ");
  return `${MARK}gone: ${names.length > MOST_NAMED || !shown ? `${body.length} lines ` : ""}${shown}`.trimEnd();
}

function capped(text: string, most = Number.POSITIVE_INFINITY): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most).toWellFormed()}…\n${MARK}cut; see the rest with snapshot --within, or read`;
}

/** What one session's reader knows of its pages. */
export class BriefView {
  readonly #session: Session;
  readonly #memory = new Memory();
  #origin: string | undefined;
  #url: string | undefined;
  #head: string | undefined;
  /** The document whose refs have been matched with those that the reader has. */
  #matched: unknown;

  constructor(session: Session) {
    this.#session = session;
  }

  /** An address without its origin, while that is the one that the reader last saw. */
  shorten(url: string): string {
    return this.#origin && url.startsWith(`${this.#origin}/`) ? url.slice(this.#origin.length) : url;
  }

  /** The address, if the reader has not been told of it yet. */
  newAddress(url: string): string | undefined {
    const told = url === this.#url ? undefined : this.shorten(url);
    this.#arriveAt(url);
    return told;
  }

  /** An outline that was asked for, and so is printed whole. */
  whole(outline: string): string {
    const [head = "", ...body] = outline.split("\n");
    const units = unitsOf(body);
    const short = this.#headLine(head);
    this.#memory.notePrinted(units);
    this.#memory.remember(units);
    return unmarked([short, ...body].join("\n"));
  }

  /** What has changed since the reader last looked; "" if nothing has. */
  async changes(args: ViewArgs, call: Progress): Promise<string> {
    const session = this.#session;
    const wanted = { ...args, format: "json", diff: true, max_chars: undefined } as const;
    const look = (more = {}): Promise<Snapshot> =>
      takeSnapshot(session, { ...wanted, ...more }, call, { withEvents: false }) as Promise<Snapshot>;
    const shown = await look();
    const isDiff = !shown.attributes.whole;
    // Half of a new page would cost its reader another call.
    if (shown.attributes.stable === false && !isDiff) await look({ diff: false, timeout: NEW_PAGE_S });
    await session.enforcePolicy();
    const tree = session.lastSnapshot?.tree ?? shown;
    const sections = shown.children.filter(
      (child) => typeof child === "object" && SECTIONS.has(child.tag),
    ) as SnapshotNode[];
    const [head, body] = [headOf(tree), bodyOf(tree)];
    const isNewHead = head !== this.#head;
    const short = this.#headLine(head);
    const lines = isNewHead || !isDiff ? [unmarked(short)] : [];
    const aliases: [string, string][] = [];
    const fold = (part: string[], lastOnly: boolean): string => {
      const folded = this.#memory.fold(unitsOf(part), { lastOnly });
      aliases.push(...folded.aliases);
      return unmarked(folded.text);
    };
    if (!isDiff) lines.push(fold(body, false).slice(1));
    const isBehindDialog = sections.some(
      ({ tag, children }) =>
        tag === "added" && children.some((child) => typeof child === "object" && child.tag === "dialog"),
    );
    for (const section of sections) {
      if (section.tag !== "removed")
        lines.push(MARK + SECTIONS.get(section.tag) + fold(bodyOf(tree, section.children), section.tag === "changed"));
      else if (!isBehindDialog) lines.push(goneLine(tree, section));
    }
    this.#memory.remember(unitsOf(body));
    await this.#addAliases(aliases);
    return capped(lines.filter(Boolean).join("\n"), args.max_chars);
  }

  /** For a page that a step has led to and the reader has not seen: the refs that they have for its bars must work. */
  async matchRefs(call: Progress): Promise<void> {
    const { tabs, secrets } = this.#session;
    if (tabs.pane || tabs.active?.obstacle || this.#matched === tabs.active?.arrival) return;
    if (!this.#session.url.startsWith(`${this.#origin}/`)) return;
    const { tree } = await capture(this.#session, { timeout: 1 }, call);
    await this.#addAliases(this.#memory.fold(unitsOf(bodyOf(secrets.redact(tree))), { isPrinted: false }).aliases);
  }

  async #addAliases(aliases: [string, string][]): Promise<void> {
    const { tabs } = this.#session;
    this.#matched = tabs.active?.arrival;
    if (aliases.length > 0 && !tabs.pane) await this.#session.view.call("addAliases", aliases).catch(() => {});
  }

  #headLine(head: string): string {
    const short = this.#origin ? head.replace(`(${this.#origin}/`, "(/") : head;
    this.#head = head;
    this.#arriveAt(this.#session.secrets.redact(this.#session.url));
    return short;
  }

  #arriveAt(url: string): void {
    const origin = /^https?:\/\/[^/]+/.exec(url)?.[0];
    if (origin !== this.#origin) this.#memory.forget();
    this.#origin = origin;
    this.#url = url;
  }
}

const views = new WeakMap<Session, BriefView>();

export function briefViewOf(session: Session): BriefView {
  const view = views.get(session) ?? new BriefView(session);
  views.set(session, view);
  return view;
}
