import { randomUUID } from "node:crypto";
import type { OpenQuestion, Question } from "@itb/window/messages";
import { ItbError } from "../../protocol/errors.ts";
import { runningWindow } from "../../protocol/window.ts";
import type { Session } from "../session/session.ts";

export interface Comment {
  text: string;
  /** The control that it is about. */
  id?: string;
  /** The name or text of the part of the page that it is about. */
  on?: string;
  x?: number;
  y?: number;
  /** Only if that is not the active tab. */
  tab?: string;
}

/** What an agent learns once it has the session back. */
export interface TakenOver {
  seconds: number;
  url: string;
  /** As an outline; empty if the active tab looks as it did. */
  changes: string;
}

export interface Answer {
  approved: boolean;
  text: string;
}

declare module "../session/journal.ts" {
  interface JournalKinds {
    comment: Comment;
    /** What the person did, in words for the window. */
    person: { text: string };
  }
}

const MOST_UNREAD = 100;
const MOST_QUESTIONS = 50;

/** The person's side of a session: what they have said, what they are asked, and whether they have control. */
export class Person {
  /** Since when they have had control, in Unix time. */
  controlSince: number | undefined;
  /** Until the agent has been told. */
  takenOver: TakenOver | undefined;
  shown: { tab: string; time: number } | undefined;
  /** How many MCP clients put questions to them. */
  clients = 0;
  /** What password fields held after their last key. It is masked once it is whole, not for each letter. */
  typedPasswords: string[] = [];
  readonly #session: Session;
  readonly #unread: Comment[] = [];
  readonly #questions = new Map<string, { question: OpenQuestion; settle(answer?: Answer): void }>();
  readonly #watchers = new Set<() => void>();

  constructor(session: Session) {
    this.#session = session;
    session.onClose(() => {
      for (const { settle } of this.#questions.values()) settle();
    });
  }

  get hasControl(): boolean {
    return this.controlSince !== undefined;
  }

  get hasWindow(): boolean {
    return runningWindow(this.#session.settings.home) !== undefined;
  }

  get canBeAsked(): boolean {
    return this.clients > 0 || this.hasWindow;
  }

  get questions(): OpenQuestion[] {
    return [...this.#questions.values()].map(({ question }) => question);
  }

  get unread(): readonly Comment[] {
    return this.#unread;
  }

  /** Hears every change. Returns the function that ends this. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  notify(): void {
    for (const watcher of this.#watchers) watcher();
  }

  note(text: string): void {
    this.#session.journal.add("person", { text });
    this.notify();
  }

  tell(comment: Comment): void {
    if (this.#unread.length >= MOST_UNREAD) {
      const message = `The agent has not yet read the last ${MOST_UNREAD} comments.`;
      throw new ItbError("too_large", message, "Wait for its next step.");
    }
    this.#unread.push(comment);
    this.#session.journal.add("comment", comment);
    this.notify();
  }

  markRead(count: number): void {
    this.#unread.splice(0, count);
    this.notify();
  }

  maskPasswords(): void {
    for (const password of this.typedPasswords.splice(0)) this.#session.secrets.hide(password);
  }

  /** Resolves to `undefined` if no answer comes in time, or the signal is aborted. */
  ask(question: Question, seconds: number, signal?: AbortSignal): Promise<Answer | undefined> {
    if (signal?.aborted || this.#questions.size >= MOST_QUESTIONS) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const id = randomUUID();
      const withdraw = (): void => settle();
      const timer = setTimeout(withdraw, seconds * 1000);
      const settle = (answer?: Answer): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", withdraw);
        this.#questions.delete(id);
        resolve(answer);
        this.notify();
      };
      signal?.addEventListener("abort", withdraw);
      this.#questions.set(id, { question: { ...question, id, expires: Date.now() + seconds * 1000 }, settle });
      this.notify();
    });
  }

  answer(id: string, answer: Answer): void {
    const open = this.#questions.get(id);
    if (!open) throw new ItbError("not_found", "That request is no longer open.", "Wait for the next one.");
    open.settle(answer);
  }
}

const people = new WeakMap<Session, Person>();

export function personOf(session: Session): Person {
  const person = people.get(session) ?? new Person(session);
  people.set(session, person);
  return person;
}
