import { defineAction } from "../../core/call/define.ts";
import { checkTarget, hasTarget, locate } from "../../core/targets/locate.ts";
import { usage } from "../../spec/arguments.ts";
import { coordinate, flag, targetOptions } from "../../spec/options.ts";

/** The page hears of a scroll with its next frame. */
const SCROLL_EVENT_MS = 40;

export const scroll = defineAction({
  name: "scroll",
  summary: "Scrolls the page, or a target that is a box. A target alone is brought into view.",
  examples: ["scroll work --relative -y 700", "scroll work -i feed -y 0", "scroll work --label Checkout"],
  options: {
    x: coordinate("Pixels from the left"),
    y: coordinate("Pixels from the top"),
    relative: flag("Scroll by this much, not to there"),
    ...targetOptions,
  },
  tool: "default",
  harmless: true,
  routine: ({ moved }) => ["scroll_x", "scroll_y", "id", ...(moved ? ["moved"] : [])],
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  check(args) {
    checkTarget("scroll", args);
    if ((args.x ?? args.y) === undefined && !hasTarget(args)) throw usage("scroll needs -x, -y or a target.", "scroll");
  },
  async run(session, args, call) {
    const { x, y, relative } = args;
    const target = hasTarget(args) ? await locate(session, args, call.deadline(args.timeout)) : undefined;
    session.tab.noteCause(SCROLL_EVENT_MS);
    if (!target) return session.view.call("scroll", undefined, { x, y, relative });
    const { view, key, id } = target;
    if ((x ?? y) === undefined) return view.call("bringIntoView", key);
    const framed = (await view.children()).find(({ place }) => place?.id === id);
    return (framed ?? view).call("scroll", framed ? undefined : key, { x, y, relative });
  },
});
