import { type ClickOptions, modifierNamed, type Spot } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { checkTarget, hasTarget } from "../../core/targets/locate.ts";
import type { Hit } from "../../core/targets/page/aiming.ts";
import { aimAt, placeInView, probe } from "../../core/targets/pointing.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import type { ArgsOf } from "../../spec/command.ts";
import { coordinate, flag, list, targetOptions } from "../../spec/options.ts";
import { dragThrough, findStops } from "./dragging.ts";

const options = {
  x: coordinate("Pixels from the viewport's left edge"),
  y: coordinate("Pixels from the viewport's top edge"),
  ...targetOptions,
  click: flag("Click"),
  right: flag("Click the right button"),
  double: flag("Double-click"),
  modifier: list("Hold Shift, Control, Alt, Meta or ControlOrMeta").optional(),
  page: flag("Take coordinates from the document's corner"),
  drag_to: list("Drag through these stops, each an id, a text or X,Y").optional(),
  drop: z.enum(["before", "after"]).optional().describe("Drop beside the last stop, in a sortable list"),
};

type Args = ArgsOf<typeof options>;

function clickOf({ click, right, double, modifier }: Args): ClickOptions | undefined {
  if (!click && !right && !double) return undefined;
  return { button: right ? "right" : "left", count: double ? 2 : 1, modifiers: modifier };
}

/** Moves the pointer to the target or the coordinates, or leaves it where it is; and clicks, if that is asked for. */
async function point(
  session: Session,
  args: Args,
  deadline: Deadline,
): Promise<{ spot: Spot; hit?: Hit; page?: boolean }> {
  const { mouse } = session.tab;
  const click = clickOf(args);
  if (hasTarget(args))
    return aimAt(session, args, deadline, { hover: true, click, allowDisabled: !click && !args.drag_to });
  const given = args.x === undefined ? mouse.position : { x: args.x, y: args.y ?? 0 };
  if (!given) throw usage("The pointer has not moved yet, so give -x and -y, or a target.", "cursor");
  const { page, ...at } = await placeInView(session, given, args.page && args.x !== undefined);
  await mouse.move(session.tab.frames.size > 1 ? (await probe(session.view, at)).spot : at);
  const { spot, hit } = await probe(session.view, at);
  if (click) await mouse.click(spot, click);
  return { spot, hit, page };
}

export const cursor = defineAction({
  name: "cursor",
  summary: "Moves the pointer, and so hovers; clicks or drags there.",
  examples: [
    "cursor work --click --id e3 --snapshot",
    "cursor work --click --label 'Sign in' --wait-for Welcome",
    "cursor work -x 150 -y 45 --double",
    "cursor work --id card --drag-to done",
  ],
  options,
  tool: "default",
  // What was hit is news only where the caller named no element.
  routine: (_, args) => ["x", "y", ...(hasTarget(args) || args.drag_to ? ["target"] : []), "page"],
  waitsForPage: true,
  target: "point",
  check(args) {
    checkTarget("cursor", args);
    checkChoice("cursor", args, ["right", "double", "drag_to"]);
    checkChoice("cursor", args, ["click", "drag_to"]);
    checkChoice(
      "cursor",
      args,
      ["x", "id", "label", "selector"],
      !args.click && !args.right && !args.double && !args.drag_to,
    );
    if ((args.x === undefined) !== (args.y === undefined)) throw usage("-x and -y go together.", "cursor");
    if (args.drop && (!args.drag_to || /^[-\d.\s]+,[-\d.\s]+$/.test(args.drag_to.at(-1) ?? ""))) {
      throw usage("--drop needs --drag-to with an id.", "cursor");
    }
    args.modifier?.forEach(modifierNamed);
  },
  async run(session, args, call) {
    const deadline = call.deadline(args.timeout);
    const { spot, hit, page = false } = await point(session, args, deadline);
    const { drag_to } = args;
    if (drag_to) {
      const stops = await findStops(session, { ...args, drag_to }, deadline);
      return { page, ...(await dragThrough(session, spot, stops, { ...args, drag_to }, call.signal)) };
    }
    return { x: spot.x, y: spot.y, page, target: hit };
  },
});
