// A flow's steps with one run's values and site filled in.
import type { Point } from "@itb/driver";
import { ItbError } from "../../protocol/errors.ts";
import type { Args } from "../../spec/command.ts";
import type { Sought } from "./healing/fit.ts";
import { addressResolver } from "./model/addresses.ts";
import type { Effect, Flow, FlowStep } from "./model/format.ts";
import { fillIn, hasSecret, mapTexts, variablesIn } from "./model/variables.ts";
import { toSought } from "./templates.ts";

export interface Run {
  flow: Flow;
  values: Record<string, string>;
  /** The variables whose values are data from a file, in which a secret's placeholder is only text. */
  data?: string[];
  base_url?: string;
  /** Seconds to wait for each target, and for each effect. */
  timeout: number;
  update?: boolean;
}

export interface Bound {
  command: string;
  args: Args;
  /** Its own, then a drag's stops. */
  targets: Sought[];
  effect?: Effect;
}

export function bind({ flow, values: given, data = [], base_url }: Run, env: Record<string, string>): Bound[] {
  const values = new Map(Object.entries(given));
  const first = flow.steps.map(({ args }) => args?.url).find((url) => typeof url === "string");
  const resolve = addressResolver(flow.base_url, first ?? "/", base_url);
  const address = (template: string): string => resolve(fillIn(template, values, true));

  const argsOf = ({ command, args = {} }: FlowStep, index: number): Args => {
    const isGlob = command === "wait";
    const bound = mapTexts(args, (text, key) => (key === "url" && !isGlob ? address(text) : fillIn(text, values)));
    const typed = [args.text, args.value];
    if (isGlob || ![...variablesIn(typed)].some((name) => data.includes(name) && hasSecret(values.get(name) ?? "")))
      return bound;
    if (!hasSecret(JSON.stringify(typed))) return { ...bound, literal: true };
    throw new ItbError(
      "usage",
      `Step ${index} would type a cell that looks like a secret, beside a real one.`,
      "Change the cell.",
    );
  };
  const effectOf = (effect: Effect): Effect =>
    mapTexts(effect, (text, key) =>
      key === "url" ? address(text) : key === "sends" ? text.replace(/(?<= ).*/, address) : fillIn(text, values),
    );

  return flow.steps.map((step, index) => {
    if (step.to && !step.target)
      throw new ItbError("bad_input", `Step ${index} of the flow has "to" and no "target".`, "Mend the flow's file.");
    return {
      command: step.command,
      args: argsOf(step, index),
      targets: [...(step.target ? [step.target] : []), ...(step.to ?? [])].map((target) =>
        toSought(target, values, env),
      ),
      effect: step.effect && effectOf(step.effect),
    };
  });
}

/** The command's arguments, given an id or a point for each target. */
export function withTargets({ command, args }: Bound, [own, ...stops]: (string | Point)[]): Args {
  if (own === undefined) return args;
  const { value, ...rest } = args;
  if (command === "fill") return { ...rest, values: { [String(own)]: value } };
  const drag_to = stops.map((stop) => (typeof stop === "string" ? stop : `${stop.x},${stop.y}`));
  return { ...args, ...(typeof own === "string" ? { id: own } : own), ...(stops.length > 0 && { drag_to }) };
}
