// Runs a flow's steps on a session, each once at most.
import { planCommand } from "../../core/call/plan.ts";
import { runStep } from "../../core/call/steps.ts";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { waitUntil } from "../../core/targets/waiting.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import type { SuccessReport } from "../../protocol/messages.ts";
import type { Args, Call } from "../../spec/command.ts";
import { type Bound, bind, type Run, withTargets } from "./binding.ts";
import { describeLocated } from "./describing.ts";
import { failureIn, lackIn } from "./effects.ts";
import { type Found, findTarget } from "./finding.ts";
import { type Effect, type FlowTarget, inWords } from "./model/format.ts";
import { glance, type Outcome, readChanges, readEvents } from "./observing.ts";
import type { RecordedStep } from "./recorded-step.ts";
import { pinned } from "./recorder.ts";
import { toTemplateTarget } from "./templates.ts";

export interface Healed {
  step: number;
  was: string;
  now: string;
  /** The signs that had changed. */
  changed: string[];
}

export interface Played {
  results: SuccessReport[];
  healed?: Healed[];
  url: string;
  /** For `--update`: the healed targets as they are now. `place` 0 is a step's own, and the rest are a drag's stops. */
  updates?: { step: number; place: number; target: FlowTarget }[];
}

const MOST_CHANGES = 500;
/** Errors that say that the page is not as it was. Any other, such as a refusal, is reported as itself. */
const DIVERGENCE = /^(diverged|not_found|ambiguous|stale|covered|not_actionable|not_kept|dialog_open|timeout)$/;

class Player {
  readonly #session: Session;
  readonly #run: Run;
  readonly #call: Call;
  /** The session's ids for the flow's t1, t2 and so on. */
  readonly #tabs: string[];
  readonly healed: Healed[] = [];
  readonly updates: NonNullable<Played["updates"]> = [];
  /** Whether the current step has reached the page. */
  acted = false;

  constructor(session: Session, run: Run, call: Call) {
    this.#session = session;
    this.#run = run;
    this.#call = call;
    this.#tabs = [session.tabs.idOf(session.tabs.pane ?? session.tab)];
  }

  #ownTabs({ command, args }: Bound): Args {
    const own = (id: unknown): unknown =>
      Array.isArray(id) ? id.map(own) : (this.#tabs[Number(String(id).slice(1)) - 1] ?? "t0");
    return {
      ...args,
      ...(args.tab !== undefined && { tab: own(args.tab) }),
      ...(command === "tab" && args.id !== undefined && { id: own(args.id) }),
    };
  }

  async play(step: Bound, index: number): Promise<SuccessReport> {
    const { tab, ...args } = this.#ownTabs(step);
    const work = (): Promise<SuccessReport> => this.#play({ ...step, args }, index);
    await this.#session.tabs.ensure();
    return typeof tab === "string" ? this.#session.tabs.within(tab, work) : work();
  }

  async #play(step: Bound, index: number): Promise<SuccessReport> {
    const session = this.#session;
    const deadline = new Deadline(
      Math.max(this.#run.timeout, step.targets.length > 0 ? Number(step.args.timeout ?? 0) : 0),
      this.#call,
    );
    for (this.acted = false; ; ) {
      const found: Found[] = [];
      for (const target of step.targets) found.push(await findTarget(session, target, deadline));
      const [since, url] = [session.journal.lastNumber, session.url];
      const notes = await this.#noteHealing(step, index, found);
      let report: SuccessReport;
      try {
        const places = [];
        for (const [place, each] of found.entries())
          places.push(await placeOf(each, step.targets[place] as FlowTarget));
        pinned.set(session, found);
        const waiting = found.length > 0 && { timeout: Math.max(1, deadline.leftMs / 1000) };
        report = await runStep(session, step.command, { ...withTargets(step, places), ...waiting }, this.#call);
      } catch (thrown) {
        const error = asItbError(thrown);
        this.acted = error.details.acted === true;
        // A page that draws itself afresh has replaced the element. Nothing has reached it, so it is found again.
        const mayPass = /^(stale|not_found|covered)$/.test(error.code) && !this.acted && found.length > 0;
        if (mayPass && (await deadline.pause())) continue;
        throw error;
      } finally {
        pinned.delete(session);
      }
      this.acted = true;
      notes();
      await this.#awaitEffect(step.effect ?? {}, since, url, found[0]);
      for (const { event, id } of readEvents(session, since, url).said)
        if (event === "opened" && id) this.#tabs.push(id);
      return report;
    }
  }

  /** Describes the changed targets while they are still there. What it returns enters them in the report. */
  async #noteHealing(step: Bound, index: number, found: Found[]): Promise<() => void> {
    const [healed, updates]: [Healed[], Player["updates"]] = [[], []];
    for (const [place, each] of found.entries()) {
      const described = each.changed.length > 0 && this.#session.secrets.redactLog(await describeLocated(each));
      if (!described) continue;
      const was = step.targets[place] as FlowTarget;
      healed.push({ step: index, was: inWords(was), now: inWords(described.target), changed: each.changed });
      const values = new Map(Object.entries(this.#run.values));
      if (this.#run.update)
        updates.push({ step: index, place, target: { ...toTemplateTarget(described, values), at: was.at } });
    }
    return () => {
      this.healed.push(...healed);
      this.updates.push(...updates);
    };
  }

  async #awaitEffect(effect: Effect, since: number, url: string, target: Found | undefined): Promise<void> {
    const session = this.#session;
    const settled = (session.journal.read("step", since).at(-1)?.value as RecordedStep | undefined)?.outcome;
    const deadline = new Deadline(this.#run.timeout, this.#call);
    let outcome: Outcome = {
      appeared: [],
      gone: [],
      isNewDocument: false,
      ...settled,
      url: session.url,
      ...readEvents(session, since, url),
    };
    for (let isShowing = false, isLast = false; ; ) {
      const failure = failureIn(effect, outcome);
      const lack = failure ?? lackIn(effect, outcome, isShowing);
      if (!lack) return;
      if (failure || isLast) {
        const appeared = outcome.appeared.slice(0, 5).map(({ text }) => text);
        throw new ItbError("diverged", `It was made, but ${lack}.`, "", { candidates: [], appeared });
      }
      isLast = !(await deadline.pause());
      const later = await readChanges(session, target?.view, MOST_CHANGES, false);
      const checked =
        target && effect.checked !== undefined
          ? await glance(target.view, () => target.view.call("checkedStateOf", target.key))
          : undefined;
      const [appeared, gone] = [
        [...(settled?.appeared ?? []), ...later.appeared],
        [...(settled?.gone ?? []), ...later.gone],
      ];
      outcome = { ...later, appeared, gone, checked, url: session.url, ...readEvents(session, since, url) };
      // It may have been among more changes than are listed, or have come just before the step.
      for (const text of isLast || appeared.length > 0 ? (effect.shows ?? []) : [])
        isShowing ||= await waitUntil(session, { text }, new Deadline(0, this.#call)).then(
          () => true,
          () => false,
        );
    }
  }
}

/** Its id, or the point in it that was recorded. */
async function placeOf({ view, key, id }: Found, target: FlowTarget): Promise<string | { x: number; y: number }> {
  if (!target.at) return id;
  const point = await view.call("pointInHeld", key, target.at);
  if (point) return (await view.refreshed()).toTop(point);
  throw new ItbError("covered", `The pointer cannot reach ${target.at.join(",")} in the ${inWords(target)}.`, "");
}

/** Checks every step first. Throws `diverged` where the page is not as the flow expects. */
export async function playFlow(session: Session, run: Run, call: Call): Promise<Played> {
  const steps = bind(run, call.env);
  for (const [index, step] of steps.entries()) {
    try {
      const places = step.targets.map(({ at }) => (at ? { x: 0, y: 0 } : "e1"));
      planCommand(step.command, withTargets(step, places), session.host.commands, call);
    } catch (thrown) {
      const { code, message, hint } = asItbError(thrown);
      const isDamage = code === "usage" && !message.includes("ITB_SECRET_");
      const wayOut = code === "usage" ? (isDamage ? "Mend the flow's file." : "Set it in the environment.") : hint;
      throw new ItbError(isDamage ? "bad_input" : code, `Step ${index} of the flow: ${message}`, wayOut, {
        step: index,
      });
    }
  }
  await session.tabs.ensure();
  const player = new Player(session, run, call);
  const results: SuccessReport[] = [];
  const healed = (): Healed[] | undefined => (player.healed.length > 0 ? player.healed : undefined);
  for (const [index, step] of steps.entries()) {
    try {
      results.push(await player.play(step, index));
    } catch (thrown) {
      const { code, message, details } = asItbError(thrown);
      const facts = { step: index, acted: player.acted, url: session.url, results, healed: healed() };
      if (!DIVERGENCE.test(code) || call.signal.aborted) throw asItbError(thrown, facts);
      const hint = `${player.acted ? "Do not repeat the step unchecked" : "The step was not made"}. To carry on, look at the open session: itb screenshot ${session.id}`;
      const more = {
        candidates: [],
        ...details,
        ...facts,
        reason: code === "diverged" ? undefined : code,
        session_id: session.id,
      };
      throw new ItbError(
        "diverged",
        `The flow stopped at ${step.command}, with ${steps.length - index - 1} more to follow. ${message}`,
        hint,
        more,
      );
    }
  }
  return { results, healed: healed(), url: session.url, updates: run.update ? player.updates : undefined };
}
