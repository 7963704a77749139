import { type ClickOptions, Drag, modifierNamed, type Point } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import { checkTarget, hasTarget, locate } from "../../core/targets/locate.ts";
import type { Hit } from "../../core/targets/page/aiming.ts";
import { aimAt, placeInView, probe } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import type { ArgsOf } from "../../spec/command.ts";
import { coordinate, flag, list, targetOptions, text } from "../../spec/options.ts";
import { type Dragged, dragThrough, type Grip, pointOn } from "./dragging.ts";
import { holdDown, letGo, pressDown } from "./pressing.ts";
import { findStops, parsePair, type Stop } from "./stops.ts";

const LONGEST_HOLD_S = 60;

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
  drag_by: text("Drag by DX,DY pixels"),
  at: z.enum(["top", "bottom", "left", "right"]).optional().describe("The target's edge, not its middle"),
  hold: z.number().min(0).max(LONGEST_HOLD_S).optional().describe("Hold the button for these seconds"),
  down: flag("Press the button and keep it down"),
  up: flag("Let the button go"),
  drop: z.enum(["before", "after"]).optional().describe("Drop beside the last stop, in a sortable list"),
};

type Args = ArgsOf<typeof options>;

type Pointed = Grip & { hit?: Hit; page?: boolean };

function presses({ click, right, double, drag_to, drag_by, hold, down, up }: Args): boolean {
  return !!(click || right || double || down || up) || (drag_to ?? drag_by ?? hold) !== undefined;
}

function clickOf({ click, right, double, modifier, hold }: Args): ClickOptions | undefined {
  if ((!click && !right && !double) || hold !== undefined) return undefined;
  return { button: right ? "right" : "left", count: double ? 2 : 1, modifiers: modifier };
}

/** While the button is down, the pointer goes there as in a drag, whatever lies over the place. */
async function dragOn(call: Progress, drag: Drag, args: Args, deadline: Deadline): Promise<Pointed> {
  const { session } = call;
  const located = hasTarget(args) ? await locate(session, args, deadline) : undefined;
  const given = args.x === undefined ? undefined : await placeInView(session, { x: args.x, y: args.y ?? 0 }, args.page);
  const to = located ? await pointOn(drag, located) : given;
  if (to) await drag.arriveAt(to);
  return { ...(await probe(session.view, session.tab.mouse.position as Point)), page: given?.page };
}

/** Moves the pointer to the target or the coordinates, or leaves it where it is; and clicks, if that is asked for. */
async function point(call: Progress, args: Args, deadline: Deadline): Promise<Pointed> {
  const { session } = call;
  const { mouse } = session.tab;
  const click = clickOf(args);
  const drag = Drag.in(session.tab);
  if (drag && (click || args.hold !== undefined || args.down))
    throw new ItbError("not_actionable", "The button is still down.", "Let it go with --up.");
  if (drag) return dragOn(call, drag, args, deadline);
  if (args.up) throw new ItbError("not_actionable", "The button is not down.", "Press it with --down.");
  if (hasTarget(args))
    return aimAt(session, args, deadline, { hover: true, click, edge: args.at, allowDisabled: !presses(args) });
  const given = args.x === undefined ? mouse.position : { x: args.x, y: args.y ?? 0 };
  if (!given) throw usage("The pointer has not moved yet, so give -x and -y, or a target.", "cursor");
  const { page, ...at } = await placeInView(session, given, args.page && args.x !== undefined);
  await mouse.move(session.tab.frames.size > 1 ? (await probe(session.view, at)).spot : at);
  const probed = await probe(session.view, at);
  if (click) await mouse.click(probed.spot, click);
  return { ...probed, page };
}

async function stopsOf(
  call: Progress,
  { drag_to, drag_by, page }: Args,
  from: Point,
  deadline: Deadline,
): Promise<Stop[]> {
  if (drag_to) return findStops(call, drag_to, page, deadline);
  const { x = 0, y = 0 } = parsePair(drag_by ?? "") ?? {};
  const to = { x: from.x + x, y: from.y + y };
  const { width, height } = await call.session.view.call("viewport");
  if (to.x >= 0 && to.y >= 0 && to.x < width && to.y < height) return [to];
  const message = `The drag would end at ${to.x},${to.y}, outside the viewport of ${width} by ${height}.`;
  throw new ItbError("not_actionable", message, "Scroll first, or drag twice.");
}

export const cursor = defineAction({
  name: "cursor",
  summary: "Moves the pointer, and so hovers; clicks or drags there.",
  examples: [
    "cursor work --click --id e3 --snapshot",
    "cursor work --click --label 'Sign in' --wait-for Welcome",
    "cursor work -x 150 -y 45 --double",
    "cursor work --id card --drag-to done",
    "cursor work --id event --at bottom --drag-by 0,48",
  ],
  options,
  tool: "default",
  // What was hit is news only where the caller named no element.
  routine: (_, args) => [
    "x",
    "y",
    ...(hasTarget(args) || args.drag_to ? ["target"] : []),
    ...(hasTarget(args) ? ["picked"] : []),
    "page",
  ],
  waitsForPage: true,
  target: "point",
  check(args) {
    checkTarget("cursor", args);
    checkChoice("cursor", args, ["right", "double", "drag_to", "drag_by", "down", "up"]);
    checkChoice("cursor", args, ["click", "drag_to", "drag_by", "down", "up"]);
    checkChoice("cursor", args, ["hold", "right", "double", "down", "up"]);
    checkChoice("cursor", args, ["x", "id", "label", "selector"], !presses(args));
    if (args.at && !hasTarget(args)) throw usage("--at needs a target.", "cursor");
    if (args.drag_by !== undefined && !parsePair(args.drag_by))
      throw usage("--drag-by takes DX,DY, such as 0,-40.", "cursor");
    if ((args.x === undefined) !== (args.y === undefined)) throw usage("-x and -y go together.", "cursor");
    if (args.drop && (!args.drag_to || parsePair(args.drag_to.at(-1) ?? ""))) {
      throw usage("--drop needs --drag-to with an id.", "cursor");
    }
    args.modifier?.forEach(modifierNamed);
  },
  mayPress: (args) => presses({ ...args, right: false }),
  enters: (_, { picked, landed }) => (landed && picked ? [(picked as { text: string }).text] : []),
  stepKind: ({ click, right, double, hold, up, drag_to, drag_by }) =>
    click || right || double || hold || up || drag_to || drag_by ? "presses" : "sets",
  async run(_, args, call): Promise<Dragged & { page: boolean }> {
    const deadline = call.deadline(args.timeout);
    const { hit, page = false, ...grip } = await point(call, args, deadline);
    const { spot } = grip;
    if ((args.drag_to ?? args.drag_by) !== undefined)
      return { page, ...(await dragThrough(call, grip, await stopsOf(call, args, spot, deadline), args)) };
    if (args.hold !== undefined) await holdDown(call, spot, args.hold, args.modifier);
    const held = args.down ? await pressDown(call, grip, args.modifier) : args.up ? await letGo(call, spot) : {};
    return { x: spot.x, y: spot.y, page, target: hit, ...held };
  },
});
