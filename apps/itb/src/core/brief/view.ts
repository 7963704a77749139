// The page's part of a brief answer: what changed, without what the reader knows.

import { render, type Snapshot, type SnapshotNode } from "@itb/transform";
import { capped, MARK, quote, unmarked } from "../../protocol/brief.ts";
import type { Progress } from "../session/progress.ts";
import type { Session } from "../session/session.ts";
import { lean } from "../snapshot/lean.ts";
import { capture, look, type ViewArgs } from "../snapshot/snapshot.ts";
import { withoutBars } from "./bars.ts";
import type { Intent } from "./intent.ts";
import { Memory } from "./memory.ts";
import { formOpened } from "./opened.ts";
import { asksForMore, outcomeOf, unshown } from "./outcome.ts";
import { thinned } from "./thinning.ts";
import { unitsOf, wordsOf } from "./units.ts";

const SECTIONS = new Map([
  ["added", "new"],
  ["changed", "changed"],
  ["removed", "gone"],
]);
/** Parts of the head line that tell a reader who acts nothing. */
const IDLE_ATTRIBUTES = new Set("whole focus_id caret_position selection_start selection_end".split(" "));
/** The end of a title, which a site's pages share. */
const SITE_NAME = / [-|·–—] [^-|·–—(]+(?= \(https?:)/;
const MOST_NAMED = 3;
const NEW_PAGE_S = 2;
/** Changes of up to this many characters, some 200 tokens, are printed as they are. */
const LONG = 700;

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

/** What one session's reader knows of its pages. */
export class BriefView {
  readonly #session: Session;
  readonly #memory = new Memory();
  readonly #aliases: [string, string][] = [];
  #origin: string | undefined;
  #url: string | undefined;
  #head: string | undefined;
  #knowsBars = false;
  /** The document whose refs have been matched with those that the reader has. */
  #matched: unknown;
  /** What showed before a call's last step, in a document that the reader had not seen. */
  readonly #peeked = new WeakMap<Progress, { document: unknown; lines: Set<string> }>();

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
    this.#knowsBars = true;
    this.#memory.notePrinted(units);
    this.#memory.remember(units);
    return unmarked([short, ...body].join("\n"));
  }

  /** An outline that a step asked for after an action. What the reader knows is left out, as from the changes. */
  afterAction(outline: string): string {
    const [head = "", ...body] = outline.split("\n");
    const short = unmarked(this.#headLine(head));
    const lines = this.#fold(body, false);
    this.#knowsBars = true;
    this.#memory.remember(unitsOf(body));
    const tree = lines.join("\n").length > LONG && this.#session.lastSnapshot?.tree;
    return [short, ...(tree ? thinned(lines, tree, false) : lines)].join("\n");
  }

  /** What has changed since the reader last looked; "" if nothing has. */
  async changes(args: ViewArgs, call: Progress, { sent, knowsTheWay, hasChoice }: Intent): Promise<string> {
    const session = this.#session;
    const wanted = { ...args, diff: true, max_chars: undefined };
    let seen = await look(session, wanted, call);
    const isNewPage = seen.shown.attributes.whole === true;
    // Half of a new page would cost its reader another call.
    if (seen.tree.attributes.stable === false && isNewPage)
      seen = await look(session, { ...wanted, timeout: NEW_PAGE_S }, call);
    seen.keep();
    await session.enforcePolicy();
    const { tree, shown } = seen;
    const [head, whole] = [headOf(tree), bodyOf(tree)];
    const isNewHead = head !== this.#head;
    const short = this.#headLine(head);
    const skipsBars = isNewPage && knowsTheWay && !this.#knowsBars && whole.join("\n").length > LONG;
    const body = skipsBars ? withoutBars(whole) : whole;
    const all = isNewPage ? this.#fold(body, false) : this.#sections(tree, shown);
    const isLong = all.join("\n").length > LONG;
    // What is as before may have made a long page short, and still the outcome is shorter.
    const isWorthCutting = isLong || (whole.join("\n").length > LONG && all.join("\n").length > LONG / 2);
    const isOutcome = isWorthCutting && (hasChoice || (sent !== undefined && !asksForMore(tree, all, sent, isNewPage)));
    const before = isLong && isNewPage && knowsTheWay && !sent ? this.#peeked.get(call) : undefined;
    const form =
      before?.document === session.tabs.active?.arrival ? before && formOpened(whole, before.lines) : undefined;
    const part = isOutcome ? outcomeOf(all, sent ?? []) : form;
    this.#knowsBars ||= isNewPage && !part && !skipsBars;
    if (!part) this.#memory.remember(unitsOf(this.#knowsBars ? body : withoutBars(whole)));
    this.#matched = session.tabs.active?.arrival;
    const below = isOutcome && sent ? await this.#placesBelow(unshown(sent, whole)) : [];
    const lines = part || isLong ? [...thinned(part ?? all, tree), ...below] : all;
    const text = [(isNewHead || isNewPage) && unmarked(short), ...lines].filter(Boolean).join("\n");
    return capped(text, args.max_chars, "cut; see the rest with snapshot --within, or read");
  }

  /** Before the last of a call's steps, so that what it opens can be told from the rest of a page that is new to the reader. */
  async peek(batch: Progress): Promise<void> {
    const { tabs, secrets } = this.#session;
    const document = tabs.active?.arrival;
    if (tabs.pane || tabs.active?.obstacle || this.#matched === document) return;
    const { tree } = await capture(this.#session, { timeout: 0, no_wait_stable: true }, batch);
    this.#peeked.set(batch, { document, lines: new Set(bodyOf(secrets.redact(tree))) });
  }

  /** For a page that a step has led to and the reader has not seen: the refs that they have for its bars must work. */
  async matchRefs(call: Progress): Promise<void> {
    const { tabs, secrets } = this.#session;
    if (tabs.pane || tabs.active?.obstacle || this.#matched === tabs.active?.arrival) return;
    if (!this.#session.url.startsWith(`${this.#origin}/`)) return;
    const { tree } = await capture(this.#session, { timeout: 1 }, call);
    this.#aliases.push(...this.#memory.fold(unitsOf(bodyOf(secrets.redact(tree))), { isPrinted: false }).aliases);
    this.#matched = tabs.active?.arrival;
    await this.addAliases();
  }

  /** Tells the page of the refs that what was left out has in the reader's mind. */
  async addAliases(): Promise<void> {
    const [{ tabs }, aliases] = [this.#session, this.#aliases.splice(0)];
    if (aliases.length > 0 && !tabs.pane) await this.#session.view.call("addAliases", aliases).catch(() => {});
  }

  /** Where these values stand beyond the viewport, which the reader would otherwise ask next. */
  async #placesBelow(values: string[]): Promise<string[]> {
    const { tabs, view, secrets } = this.#session;
    if (tabs.pane || tabs.active?.obstacle || values.length === 0) return [];
    const places = await view.call("placesOf", values).catch(() => []);
    return secrets.redact(places).map((place) => `${MARK}out of view: ${quote(place)}`);
  }

  #fold(part: string[], lastOnly: boolean): string[] {
    const { text, aliases } = this.#memory.fold(unitsOf(part), { lastOnly });
    this.#aliases.push(...aliases);
    return unmarked(text).split("\n").slice(1);
  }

  #sections(tree: Snapshot, shown: Snapshot): string[] {
    const sections = shown.children.filter(
      (child): child is SnapshotNode => typeof child === "object" && SECTIONS.has(child.tag),
    );
    const isBehindDialog = sections.some(
      ({ tag, children }) =>
        tag === "added" && children.some((child) => typeof child === "object" && child.tag === "dialog"),
    );
    return sections.flatMap((section) => {
      if (section.tag === "removed") return isBehindDialog ? [] : goneLine(tree, section);
      return [
        MARK + SECTIONS.get(section.tag),
        ...this.#fold(bodyOf(tree, section.children), section.tag === "changed"),
      ];
    });
  }

  #headLine(head: string): string {
    const inSite = this.#origin ? head.replace(`(${this.#origin}/`, "(/") : head;
    const siteName = SITE_NAME.exec(this.#head ?? "")?.[0];
    const short = siteName && inSite !== head ? inSite.replace(`${siteName} (/`, " (/") : inSite;
    this.#head = head;
    this.#arriveAt(this.#session.secrets.redact(this.#session.url));
    return short;
  }

  #arriveAt(url: string): void {
    const origin = /^https?:\/\/[^/]+/.exec(url)?.[0];
    if (origin !== this.#origin) {
      this.#memory.forget();
      this.#knowsBars = false;
    }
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
