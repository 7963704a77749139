// Turns a session's recorded steps into a flow.
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Args } from "../../spec/command.ts";
import { effectOf, type Templater } from "./effects.ts";
import { originOf, relativeTo } from "./model/addresses.ts";
import { FLOW_VERSION, type Flow, type FlowStep, type FlowTarget } from "./model/format.ts";
import { hasSecret, mapTexts, toTemplate, type Values, variablesIn } from "./model/variables.ts";
import type { NewText } from "./page/changes.ts";
import type { Described } from "./page/describe.ts";
import type { RecordedStep } from "./recorded-step.ts";
import { toTemplateTarget } from "./templates.ts";

export interface Range {
  from?: number;
  to?: number;
}

/** Options whose texts are the command's own words. */
const FIXED = /^(action|format|drop|at|modifier|keys|id|tab|drag_by)$/;

export function stepsWithin(session: Session, { from = 1, to = Number.POSITIVE_INFINITY }: Range): RecordedStep[] {
  const all = session.journal.read("step").map(({ value }) => value);
  const oldest = all[0]?.number ?? 1;
  if (from < oldest)
    throw new ItbError(
      "too_large",
      `The session remembers its steps from number ${oldest} on.`,
      `Give --from ${oldest}, or a later one.`,
    );
  const steps = all.filter(({ number, error }) => number >= from && number <= to && !error);
  if (steps.length > 0) return steps;
  throw new ItbError("usage", "There is no step to save.", "See their numbers with: itb history SESSION");
}

/** What a step typed into password fields, other than by a secret's placeholder. */
function passwordsOf({ command, args, passwords }: RecordedStep): string[] {
  const keys = (args.keys as string[] | undefined)?.filter((key) => [...key].length === 1).join("");
  const typed = command === "fill" ? Object.values(args.values as Args) : [args.text ?? keys];
  const texts = passwords.map((place) => String(typed[command === "fill" ? place : 0] ?? "").replace(/\r?\n$/, ""));
  return texts.filter((text) => text !== "" && (args.literal || text.replace(/\{\{secret:[^{}]*\}\}/g, "") !== ""));
}

class Writer {
  readonly #session: Session;
  readonly #values: Values;
  readonly #base: string | undefined;
  /** Each typed password's placeholder. */
  readonly #passwords = new Map<string, string>();
  /** A flow's first tab is t1, and the others are numbered as they open. */
  readonly #tabs: string[];

  constructor(session: Session, steps: RecordedStep[], values: Values, base: string | undefined) {
    this.#session = session;
    this.#values = values;
    this.#base = base;
    const opened = steps.flatMap(({ outcome }) =>
      outcome.said.flatMap(({ event, id }) => (event === "opened" && id ? id : [])),
    );
    this.#tabs = [...new Set([(steps[0] as RecordedStep).tab, ...opened])];
    const taken = JSON.stringify(steps.map(({ args }) => args));
    let count = 0;
    const unused = (): string => {
      const placeholder = `{{secret:PASSWORD${count++ ? `_${count}` : ""}}}`;
      return taken.includes(placeholder) ? unused() : placeholder;
    };
    for (const password of new Set(steps.flatMap(passwordsOf))) {
      const variable = [...values].find(([, value]) => value === password)?.[0];
      this.#passwords.set(password, variable === undefined ? unused() : `{{${variable}}}`);
    }
  }

  /** The values that may be written down. */
  get examples(): Record<string, string> {
    const isOpen = (value: string): boolean =>
      !this.#passwords.has(value) && this.#masked(value) === value && !hasSecret(value);
    return Object.fromEntries([...this.#values].filter(([, value]) => isOpen(value)));
  }

  #masked<T>(value: T): T {
    return this.#session.secrets.redactLog(value);
  }

  readonly as: Templater = {
    text: (text) => toTemplate(this.#masked(text), this.#values, "words"),
    address: (url) => {
      const isWhole = [...this.#values.values()].includes(url);
      return toTemplate(this.#masked(isWhole ? url : relativeTo(this.#base, url)), this.#values, "address");
    },
    hasValues: false,
  };

  #target(described: Described | undefined, { number }: RecordedStep): FlowTarget {
    if (described) return toTemplateTarget(this.#masked(described), this.#values);
    const hint = "Do the step again, or leave it out with --from and --to.";
    throw new ItbError(
      "unsupported",
      `The page did not answer when the target of step ${number} was to be described.`,
      hint,
    );
  }

  #args(args: Args, isPassword: boolean): Args | undefined {
    const written = mapTexts(args, (text, key) => {
      if (key === "tab" || (key === "id" && /^t\d+$/.test(text) && "action" in args))
        return `t${this.#tabs.indexOf(text) + 1}`;
      if (FIXED.test(key)) return text;
      const [line = "", end = ""] = text.split(/(\r?\n$)/);
      // A short password is one only where it was typed as one.
      const placeholder =
        (isPassword && /^(text|value)$/.test(key)) || this.#masked(line) !== line
          ? this.#passwords.get(line)
          : undefined;
      if (placeholder) return placeholder + end;
      const whole = [...this.#values].find(([, value]) => value === text && text !== "");
      return whole
        ? `{{${whole[0]}}}`
        : key === "url"
          ? this.as.address(text)
          : toTemplate(this.#masked(text), this.#values);
    });
    if (isPassword) delete written.literal;
    return Object.keys(written).length > 0 ? written : undefined;
  }

  steps(step: RecordedStep, late: NewText[]): FlowStep[] {
    const { command, targets, stops, passwords } = step;
    const effect = effectOf(step, late, { ...this.as, hasValues: this.#values.size > 0 });
    if (command === "fill") {
      // A field may show only once the one before it is set, so each is a step.
      const { values, wait_for, ...rest } = step.args;
      return Object.values(values as Args).map((given, index, { length }) => {
        const [value, isLast] = [typeof given === "number" ? String(given) : given, index === length - 1];
        const args = this.#args(
          { value, ...rest, ...(isLast && wait_for !== undefined && { wait_for }) },
          passwords.includes(index),
        );
        return { command, target: this.#target(targets[index], step), args, effect: isLast ? effect : undefined };
      });
    }
    const target = targets.length > 0 ? this.#target(targets[0], step) : undefined;
    const [password] = passwordsOf(step);
    if (command === "key" && password !== undefined) {
      const submit = (step.args.keys as string[]).at(-1) === "Enter" || undefined;
      return [
        {
          command: "input",
          target,
          args: { text: this.#passwords.get(password), append: target && true, submit },
          effect,
        },
      ];
    }
    const to = stops.length > 0 ? stops.map((stop) => this.#target(stop, step)) : undefined;
    return [{ command, target, args: this.#args(step.args, password !== undefined), to, effect }];
  }
}

/** `latest` is what has appeared since the session's last step. */
export function flowOf(session: Session, range: Range, values: Values, latest: NewText[]): Flow {
  const steps = stepsWithin(session, range);
  const first = steps[0] as RecordedStep;
  const needsAddress = first.command !== "navigate" && /^(https?|file):/.test(first.url);
  const addresses = [needsAddress ? first.url : "", ...steps.map(({ args }) => String(args.url ?? ""))];
  const base = addresses.map(originOf).find(Boolean);
  const writer = new Writer(session, steps, values, base);
  const all = new Map(session.journal.read("step").map(({ value }) => [value.number, value]));
  const lateFor = ({ number, outcome }: RecordedStep): NewText[] => {
    const next = all.get(number + 1);
    return outcome.isNewDocument ? [] : !next ? latest : next.url === outcome.url ? next.earlier : [];
  };
  const written = [
    ...(needsAddress ? [{ command: "navigate", args: { url: writer.as.address(first.url) } }] : []),
    ...steps.flatMap((step) => writer.steps(step, lateFor(step))),
  ];
  const used = variablesIn(written);
  const unused = [...values.keys()].filter((name) => !used.has(name));
  if (unused.length > 0) {
    const hint = "Give a value as it was typed or shown, in whole words.";
    throw new ItbError("usage", `No step has the value of: ${unused.join(", ")}.`, hint);
  }
  const { viewport } = session.context;
  return {
    format: "itb-flow",
    version: FLOW_VERSION,
    base_url: base,
    viewport: viewport && [viewport.width, viewport.height],
    examples: values.size > 0 ? writer.examples : undefined,
    steps: written,
  };
}
