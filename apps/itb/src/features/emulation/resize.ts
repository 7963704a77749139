import type { Size } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import type { Call } from "../../spec/command.ts";
import { side } from "../../spec/options.ts";

/** Pages commonly debounce their answer to a new size. */
const RESIZE_EVENT_MS = 150;
const TAKE_EFFECT_S = 5;

export function assertResizable({ context }: Session): void {
  if (context.browser.origin !== "attached") return;
  throw new ItbError(
    "unsupported",
    "ITB resizes nothing in a browser that it has joined.",
    "Resize its window by hand.",
  );
}

/** Resolves once the page has the size. */
export async function setViewport(session: Session, { width, height }: Size, call: Call): Promise<void> {
  assertResizable(session);
  await session.context.resize({ width, height });
  const deadline = new Deadline(TAKE_EFFECT_S, call);
  for (;;) {
    const now = await session.view.call("viewport");
    if (now.width === width && now.height === height) break;
    if (!(await deadline.pause()))
      throw new ItbError(
        "unsupported",
        `The viewport is ${now.width} by ${now.height} instead.`,
        "Choose another size.",
      );
  }
  session.tab.noteCause(RESIZE_EVENT_MS);
}

export const resize = defineAction({
  name: "resize",
  summary: "Sets the viewport's size.",
  examples: ["resize work --width 390 --height 844"],
  options: { width: side("The viewport's width"), height: side("The viewport's height") },
  tool: "extra",
  check({ width, height }) {
    if ((width ?? height) === undefined) throw usage("resize needs --width or --height.", "resize");
  },
  stepKind: () => "sets",
  async run(session, args, call) {
    const before = await session.view.call("viewport");
    const { width = before.width, height = before.height } = args;
    await setViewport(session, { width, height }, call);
    return { width, height };
  },
});
