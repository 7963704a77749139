import { defineAction } from "../../core/call/define.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import { side } from "../../spec/options.ts";

/** Pages commonly debounce their answer to a new size. */
const RESIZE_EVENT_MS = 150;
const TAKE_EFFECT_S = 5;

export const resize = defineAction({
  name: "resize",
  summary: "Sets the viewport's size.",
  examples: ["resize work --width 390 --height 844"],
  options: { width: side("The viewport's width"), height: side("The viewport's height") },
  tool: "extra",
  check({ width, height }) {
    if ((width ?? height) === undefined) throw usage("resize needs --width or --height.", "resize");
  },
  async run(session, args, call) {
    if (session.context.browser.origin === "attached") {
      throw new ItbError(
        "unsupported",
        "ITB resizes nothing in a browser that it has joined.",
        "Resize its window by hand.",
      );
    }
    const before = await session.view.call("viewport");
    const { width = before.width, height = before.height } = args;
    await session.context.resize({ width, height });
    const deadline = call.deadline(TAKE_EFFECT_S);
    for (let now = before; now.width !== width || now.height !== height; now = await session.view.call("viewport")) {
      if (now !== before && !(await deadline.pause())) {
        throw new ItbError(
          "unsupported",
          `The viewport is ${now.width} by ${now.height} instead.`,
          "Choose another size.",
        );
      }
    }
    session.tab.noteCause(RESIZE_EVENT_MS);
    return { width, height };
  },
});
