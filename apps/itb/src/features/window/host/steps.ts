import type { Tab } from "@itb/driver";
import type { Box } from "@itb/window/messages";
import type { CallListener } from "../../../core/session/feature.ts";
import type { Progress } from "../../../core/session/progress.ts";
import type { Session } from "../../../core/session/session.ts";
import type { Located } from "../../../core/session/view.ts";
import type { Args } from "../../../spec/command.ts";

/** What the window knows of a call beyond the journal's entry. */
export interface StepNotes {
  /** Its target's name. */
  name?: string;
  typesPassword?: boolean;
}

/** One session's calls, as they happen. */
class Steps {
  readonly running = new Set<Progress>();
  target: { tab: Tab; document: object | undefined; box: Box } | undefined;
  lastEndedAt = 0;
  /** How many windows show this session. While none does, no page is asked anything. */
  viewers = 0;
  readonly #watchers = new Set<() => void>();
  #located: Located | undefined;

  /** Returns the function that ends this. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  notify(): void {
    for (const watcher of this.#watchers) watcher();
  }

  /** It does not wait for the page's answer, so that the step does not either. */
  aimAt(located: Located | undefined, notes?: StepNotes): void {
    this.#located = located;
    this.target = undefined;
    if (!located || this.viewers === 0) return;
    const { view, key } = located;
    const { tab } = view.frame;
    const document = tab.arrival;
    view.call("describeTarget", key).then(
      (found) => {
        if (notes) notes.name ??= found?.text || undefined;
        if (this.#located === located) this.target = found && { tab, document, box: view.boxToTop(found.box) };
        this.notify();
      },
      () => {},
    );
  }

  /** The target may have been scrolled to, or have gone. */
  remeasure(): void {
    if (this.target && !this.target.tab.obstacle && this.running.size === 0) this.aimAt(this.#located);
  }
}

const bySession = new WeakMap<Session, Steps>();
/** By a call's arguments, which its entry in the journal shares. */
const byArgs = new WeakMap<Args, StepNotes>();

export function stepsOf(session: Session): Steps {
  const steps = bySession.get(session) ?? new Steps();
  bySession.set(session, steps);
  return steps;
}

export function notesOf(args: Args): StepNotes {
  const notes = byArgs.get(args) ?? {};
  byArgs.set(args, notes);
  return notes;
}

export const stepsListener = {
  onStart(call) {
    const steps = stepsOf(call.session);
    steps.running.add(call);
    if (call.command.kind === "action") steps.aimAt(undefined);
    steps.notify();
  },
  onTarget(call, located) {
    stepsOf(call.session).aimAt(located, notesOf(call.args));
  },
  onInput(call, { password }) {
    notesOf(call.args).typesPassword ||= password;
  },
  onEnd(call) {
    const steps = stepsOf(call.session);
    steps.running.delete(call);
    steps.lastEndedAt = Date.now();
    steps.notify();
    return undefined;
  },
} satisfies CallListener;
