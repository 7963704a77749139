import type { BidiClient, BidiEvent } from "../bidi/client.ts";
import { DriverError } from "../common/error.ts";
import { seconds, startTimer, within } from "../common/time.ts";
import type { BodyPart } from "../network/exchange.ts";
import { Requests } from "../network/requests.ts";
import type { Notice } from "../page/notices.ts";
import { Frame } from "./frame.ts";
import type { Keyboard, Mouse } from "./input-devices.ts";
import { type Navigation, Navigations } from "./navigations.ts";
import { driverScript } from "./page-script.ts";
import { receiveEvent } from "./tab-events.ts";
import type { Dialog } from "./types.ts";
import type { UserContext } from "./user-context.ts";

/** A page that gives no answer for this long counts as frozen. */
export const SILENCE_MS = 10_000;
const BODY_LIMIT_MS = 5000;
const FIRST_SCRIPTS_MS = 10_000;
const JUST_ANSWERED_MS = 40;
const SCRIPT_LIMIT_MS = 5000;
const REMEMBERED_NOTICES = 200;
/** So many dialogs in a row may never end. */
const MOST_DIALOGS = 3;
const REPLACE_HINT = "Navigate or refresh to replace the tab.";

/** A top-level browsing context, with what is known of it. */
export class Tab {
  readonly context: UserContext;
  readonly id: string;
  readonly top: Frame;
  /** By id, the top one included. */
  readonly frames = new Map<string, Frame>();
  readonly mouse: Mouse;
  readonly keyboard: Keyboard;
  /** The navigation that led to what it shows: another object for each document. */
  arrival: { status?: number; method?: string } | undefined;
  /** @internal In Unix time. */
  arrivedAt = 0;
  /** A native dialog that waits for an answer. */
  dialog: (Dialog & { frame: string }) | undefined;
  /** "silent" lasts until the page answers again. */
  health: "well" | "silent" | "crashed" | "closed" = "well";
  /** Grows with each press, key or value that is sent to it; moving the pointer does not count. */
  inputsSent = 0;
  /** @internal When the last button or key was sent down. */
  pressedAt = Number.NEGATIVE_INFINITY;
  /** @internal How many dialogs have opened since the page last gave an answer. */
  dialogsInARow = 0;
  /** @internal Until then, the page may still be debouncing the last input. */
  restlessUntil = 0;
  /** @internal The same for a pointer that has only moved. */
  hoveringUntil = 0;
  /** @internal The input behind the newest file chooser. */
  fileChooser: { context: string; sharedId?: string; multiple: boolean } | undefined;
  /** @internal */
  readonly navigations = new Navigations();
  /** @internal */
  readonly requests = new Requests((request, frame, part) => this.readBody(request, frame, part));
  /** @internal Resolves once the context's settings hold for it. */
  prepared: Promise<unknown> | undefined;
  /** @internal Its paused requests are answered in the server's place. */
  getsEmptyPages = false;
  readonly #heardNotices = new Set<string>();
  #devToolsSession: Promise<string> | undefined;

  /** @internal */
  constructor(context: UserContext, id: string, url: string) {
    this.context = context;
    this.id = id;
    this.top = new Frame(this, id, url);
    this.frames.set(id, this.top);
    ({ mouse: this.mouse, keyboard: this.keyboard } = context.browser.setup.inputDevices(this));
  }

  get url(): string {
    return this.top.url;
  }

  /** The HTTP status of the document that it shows. */
  get status(): number | undefined {
    return this.arrival?.status;
  }

  title(): Promise<string> {
    return this.top.call(driverScript, "title");
  }

  /** @internal */
  get client(): BidiClient {
    return this.context.browser.client;
  }

  /** Why the page cannot be asked anything now, if it cannot. */
  get obstacle(): DriverError | undefined {
    if (this.client.endReason) return this.client.endReason;
    if (this.context.interruption) return this.context.interruption;
    if (this.health === "closed") return new DriverError("stale", "The tab has closed.", "Take a new snapshot.");
    if (this.health === "crashed")
      return new DriverError("timeout", "The tab has crashed, and gives no answer.", REPLACE_HINT);
    if (!this.dialog) return undefined;
    const message = `A ${this.dialog.type} dialog is open: ${JSON.stringify(this.dialog.text)}`;
    if (this.isStuckInDialogs)
      return new DriverError("dialog_open", message, "If they do not end, close the tab.", {
        reason: "endless_dialogs",
      });
    return new DriverError("dialog_open", message, "Accept or dismiss it first.", { reason: "dialog_open" });
  }

  /** Whether one dialog follows another, with no word from the page between them. */
  get isStuckInDialogs(): boolean {
    return this.dialogsInARow > MOST_DIALOGS;
  }

  /** Whether a request that the last input caused is open, or so newly answered that the page may not show it yet. */
  get awaitsAnswer(): boolean {
    return this.requests.busy || performance.now() - this.requests.lastEndedAt < JUST_ANSWERED_MS;
  }

  assertUsable(): void {
    const { obstacle } = this;
    if (obstacle) throw obstacle;
  }

  /** @internal Sends a command that needs the page's answer. It fails rather than wait behind a dialog or a frozen page. */
  ask<T>(send: (client: BidiClient) => Promise<T>, limitMs = SILENCE_MS, late?: () => DriverError): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.assertUsable();
      const finish = (settle: () => void): void => {
        clearTimeout(timer);
        unwatch();
        settle();
      };
      const expire = (wasExcused: boolean): void => {
        const isExcused = this.context.untimedWaits > 0;
        if (isExcused || wasExcused) timer = startTimer(() => expire(isExcused), limitMs);
        else finish(() => reject(late ? late() : this.#fellSilent(limitMs)));
      };
      let timer = startTimer(() => expire(false), limitMs);
      const unwatch = this.context.changes.watch(() => this.obstacle && finish(() => reject(this.obstacle)));
      send(this.client).then(
        (answer) => {
          if (this.health === "silent") this.health = "well";
          this.dialogsInARow = 0;
          finish(() => resolve(answer));
        },
        (error) => finish(() => reject(error)),
      );
    });
  }

  /** Sends a DevTools command. It has no time limit of its own. */
  async devTools<Result>(method: string, params: object = {}): Promise<Result> {
    return this.context.browser.cdp.send(method, params, await this.#session());
  }

  /** Hears a DevTools event of its top frame. Resolves to the function that stops listening. */
  onDevTools<Params>(event: string, listener: (params: Params) => void): Promise<() => void> {
    return this.top.onDevTools(event, listener);
  }

  /** The bytes that the server sent for the document that it shows, while the browser keeps them. */
  async documentBody(): Promise<Uint8Array | undefined> {
    const request = (this.arrival as Navigation | undefined)?.answered;
    return request === undefined ? undefined : this.readBody(request, this.id, "response");
  }

  /** @internal */
  readBody(request: string, frame: string | null, part: BodyPart): Promise<Uint8Array | undefined> {
    const body = this.context.browser.delegate.readBody(this.frames.get(frame ?? "") ?? this.top, request, part);
    return within(BODY_LIMIT_MS, body).catch(() => undefined);
  }

  /** @internal Marks input that reaches the page, and that sending again would repeat. */
  noteInput(debounceMs = 0): void {
    this.inputsSent++;
    this.noteCause(debounceMs);
  }

  /** Marks what the page may answer, such as a hover or a scroll. `debounceMs` is how long it may take to begin. */
  noteCause(debounceMs = 0): void {
    this.requests.noteInput();
    this.restlessUntil = Math.max(this.restlessUntil, performance.now() + debounceMs);
  }

  async answerDialog(accept: boolean, userText = this.dialog?.offered): Promise<void> {
    if (!this.dialog) throw new DriverError("not_found", "No dialog is open.", "Take a snapshot to see the page.");
    const context = this.dialog.frame;
    this.noteInput();
    this.dialog = undefined;
    await within(SILENCE_MS, this.client.browsingContextHandleUserPrompt({ context, accept, userText }));
  }

  /** Readies it for input, which is slow in the background. In someone's own browser it stays where it is. */
  async activate(): Promise<void> {
    const { origin, delegate } = this.context.browser;
    if (origin !== "attached") await this.bringToFront();
    else if (!this.obstacle) await within(2000, delegate.wakeInBackground(this)).catch(() => {});
  }

  /** Shows it, even where that takes a person's focus. */
  async bringToFront(): Promise<void> {
    if (!this.obstacle) await within(2000, this.client.browsingContextActivate({ context: this.id })).catch(() => {});
  }

  /** @internal Calls off a navigation that still waits for its server, for it holds up every other command. */
  async stopWaiting(): Promise<void> {
    const going = this.navigations.of(this.id);
    if (!going || going.committed || going.ended) return;
    await within(1000, this.context.browser.delegate.stopLoading(this)).catch(() => {});
    going.ended = true;
  }

  /** Waits for the scripts that a new document still loads, for until they run its controls may do nothing. */
  async scriptsLoaded(): Promise<void> {
    const left = (): number => {
      const askedAt = this.requests.newestScriptBefore(this.arrivedAt + FIRST_SCRIPTS_MS) ?? 0;
      return askedAt < this.arrivedAt || this.obstacle ? 0 : askedAt + SCRIPT_LIMIT_MS - Date.now();
    };
    while (left() > 0) await this.context.changes.until(() => left() <= 0, left());
  }

  /** A page hears `focus` and `blur` only while its tab has the focus, which the address bar may hold instead. */
  async takeFocus(): Promise<void> {
    await this.scriptsLoaded();
    if (!(await this.top.call(driverScript, "takeFocus"))) await this.activate();
  }

  async close(): Promise<void> {
    await within(SILENCE_MS, this.client.browsingContextClose({ context: this.id })).catch(() => {});
    this.removeFrame(this.id);
  }

  /** Reports what a document noticed. A notice is both pushed and fetched, so it may come twice. */
  hear(frame: Frame, notices: Notice[]): void {
    for (const { id, kind, text, element = "", type = "", url = "", items } of notices) {
      if (this.#heardNotices.has(id)) continue;
      this.#heardNotices.add(id);
      if (this.#heardNotices.size > REMEMBERED_NOTICES)
        this.#heardNotices.delete(this.#heardNotices.keys().next().value ?? "");
      if (kind === "copied") this.context.browser.lastCopied = this.context.clipboard = items;
      else if (kind === "download") this.context.emit({ kind, url, name: text || "a file", tab: this });
      else if (kind !== "prompt") this.context.emit({ kind, text, element: { frame, key: element }, tab: this });
      else this.context.emit({ kind, type, [type === "external" ? "url" : "text"]: text || undefined, tab: this });
    }
  }

  /** @internal */
  receive(event: BidiEvent): void {
    receiveEvent(this, event);
    this.context.changes.notify();
  }

  /** @internal */
  addFrame(id: string, url: string, parent: string): void {
    if (!this.frames.has(id)) this.frames.set(id, new Frame(this, id, url, this.frames.get(parent)));
  }

  /** @internal */
  removeFrame(id: string): void {
    if (!this.frames.delete(id)) return;
    this.navigations.forget(id);
    if (id !== this.id) return;
    this.health = "closed";
    this.context.drop(this);
  }

  /** @internal */
  async noteCrashOf(session: string): Promise<void> {
    if ((await this.#session().catch(() => {})) !== session || this.health === "closed") return;
    this.health = "crashed";
    this.context.changes.notify();
  }

  #session(): Promise<string> {
    this.#devToolsSession ??= this.context.browser.cdp.sessionOf(this.id);
    return this.#devToolsSession;
  }

  #fellSilent(limitMs: number): DriverError {
    if (this.health === "well") this.health = "silent";
    if (this.isStuckInDialogs)
      return new DriverError("timeout", "The page opens one dialog after another.", "Close the tab.", {
        reason: "endless_dialogs",
      });
    const going = this.navigations.of(this.id);
    const why = going && !going.ended && !going.committed ? `; it is waiting for ${going.url}` : "";
    return new DriverError("timeout", `The page gave no answer for ${seconds(limitMs)}${why}.`, REPLACE_HINT);
  }
}
