import type { Point } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import type { Progress } from "../../core/session/progress.ts";
import { checkTarget, hasTarget, type Located, locate } from "../../core/targets/locate.ts";
import type { Scrolled } from "../../core/targets/page/scrolling.ts";
import { aimAt, probe } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import { coordinate, flag, targetOptions } from "../../spec/options.ts";

/** The page hears of a scroll with its next frame. */
const SCROLL_EVENT_MS = 40;
/** Many pages count the wheel's events, and not their size. */
const NOTCH_PX = 120;
const MOST_NOTCHES = 40;
const REACTION_S = 0.5;

async function turnWheel(call: Progress, target: Located | undefined, by: Point, seconds: number): Promise<Scrolled> {
  const { session } = call;
  const { width, height } = await session.view.call("viewport");
  const { spot } = target
    ? await aimAt(session, target, call.deadline(seconds), { allowDisabled: true })
    : await probe(session.view, { x: width / 2, y: height / 2 });
  const view = target?.view ?? session.view;
  await session.tab.mouse.move(spot);
  await view.call("watchWheel");
  const notches = Math.min(Math.ceil(Math.max(Math.abs(by.x), Math.abs(by.y)) / NOTCH_PX), MOST_NOTCHES);
  const upTo = (total: number, notch: number): number => Math.round((total * notch) / notches);
  for (let notch = 1; notch <= notches; notch++) {
    call.signal.throwIfAborted();
    const [x, y] = [by.x, by.y].map((total) => upTo(total, notch) - upTo(total, notch - 1)) as [number, number];
    await session.tab.mouse.wheel(spot, { x, y });
  }
  const reaction = call.deadline(REACTION_S);
  let moved = await view.call("wheelHasMoved");
  while (!moved && (await reaction.pause())) moved = await view.call("wheelHasMoved");
  return { ...(await view.call("scrollPosition", target?.key)), moved, wheel: true };
}

export const scroll = defineAction({
  name: "scroll",
  summary: "Scrolls the page, or a target that is a box. A target alone is brought into view.",
  examples: [
    "scroll work --relative -y 700",
    "scroll work -i feed -y 0",
    "scroll work --label Checkout",
    "scroll work -i map --wheel -y -240",
  ],
  options: {
    x: coordinate("Pixels from the left"),
    y: coordinate("Pixels from the top"),
    relative: flag("Scroll by this much, not to there"),
    wheel: flag("Turn the wheel by this much, as for a zoom"),
    ...targetOptions,
  },
  tool: "default",
  harmless: true,
  routine: ({ moved }) => ["scroll_x", "scroll_y", "id", "wheel", ...(moved ? ["moved"] : [])],
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  check(args) {
    checkTarget("scroll", args);
    if ((args.x ?? args.y) === undefined && !hasTarget(args)) throw usage("scroll needs -x, -y or a target.", "scroll");
    if (args.wheel && !args.x && !args.y) throw usage("--wheel needs -x or -y.", "scroll");
  },
  mayPress: () => false,
  stepKind: () => "sets",
  onlyScrolls: true,
  async run(session, args, call): Promise<Scrolled> {
    const { x, y, relative, wheel, timeout } = args;
    const target = hasTarget(args) ? await locate(session, args, call.deadline(timeout)) : undefined;
    session.tab.noteCause(SCROLL_EVENT_MS);
    if (target && (x ?? y) === undefined) return target.view.call("bringIntoView", target.key);
    const framed = (await target?.view.children())?.find(({ place }) => place?.id === target?.id);
    const [view, key] = framed ? [framed, undefined] : [target?.view ?? session.view, target?.key];
    const needsWheel = !wheel && relative && (x || y) && (await view.call("lacksScrollBox", key, { x, y }));
    if (!wheel && !needsWheel) return view.call("scroll", key, { x, y, relative });
    const turned = await turnWheel(call, target, { x: x ?? 0, y: y ?? 0 }, timeout);
    if (turned.moved || wheel || !target) return turned;
    const message = `${target.id} is no box that scrolls, and the wheel moved nothing there.`;
    throw new ItbError("not_actionable", message, "Leave out -x and -y to bring it into view.");
  },
});
