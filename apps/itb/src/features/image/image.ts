import { takePicture } from "@itb/driver";
import type { Box } from "@itb/transform";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile } from "../../core/policy/files.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { awaitRest, capture, nodesOf } from "../../core/snapshot/snapshot.ts";
import { checkTarget, hasTarget, type Located, locate } from "../../core/targets/locate.ts";
import { ItbError } from "../../protocol/errors.ts";
import { checkChoice, usage } from "../../spec/arguments.ts";
import type { ArgsOf } from "../../spec/command.ts";
import { count, flag, targetOptions, text } from "../../spec/options.ts";
import { pictureInTiles } from "./tiles.ts";

/** Browsers paint nothing larger. */
const LARGEST_SIDE_PX = 32_000;

const options = {
  output: text("The file to write: a JPEG if it ends in .jpg or .jpeg, else a PNG"),
  ...targetOptions,
  full: flag("The whole page"),
  max_size: count("Scale it down so that no side is longer"),
  annotate: flag("Draw the snapshot's boxes and ids on it"),
};

/** The part to show, relative to the viewport; undefined for the viewport itself. `cut` is too large for its box. */
async function partOf(
  session: Session,
  args: ArgsOf<typeof options>,
  call: Progress,
): Promise<{ part?: Box; cut?: Located }> {
  if (args.full) {
    const { scrollX, scrollY, contentWidth, contentHeight } = await session.view.call("viewport");
    return { part: { x: -scrollX, y: -scrollY, width: contentWidth, height: contentHeight } };
  }
  if (!hasTarget(args)) return {};
  const located = await locate(session, args, call.deadline(args.timeout));
  const { view, key } = located;
  if (!(await view.call("describe", key)).in_view) await view.call("bringIntoView", key);
  const cut = (await view.call("showWhole", key)) ? undefined : located;
  return { part: (await view.refreshed()).boxToTop(await view.call("describe", key)), cut };
}

export const image = defineQuery({
  name: "image",
  summary: "Takes a picture of the viewport, a target or the whole page.",
  examples: ["image work -o page.png --annotate", "image work -i chart -o chart.jpg --max-size 600"],
  options,
  tool: "default",
  harmless: true,
  routine: () => ["mime_type", "data"],
  waitsForPage: true,
  target: "element",
  positional: ["target"],
  verbatim: ["data", "mime_type"],
  check(args) {
    checkTarget("image", args);
    checkChoice("image", args, ["full", "id", "label", "selector"]);
  },
  async run(session, args, call) {
    if (args.output === undefined && call.commandLine) throw usage("image needs -o FILE.", "image");
    const path = args.output === undefined ? undefined : outputFile(call, args.output);
    const format = /\.jpe?g$/i.test(path ?? "") ? "jpeg" : "png";
    await awaitRest(session);
    const { part, cut } = await partOf(session, args, call);
    if (part && Math.max(part.width, part.height) > LARGEST_SIDE_PX) {
      throw new ItbError(
        "too_large",
        `The picture would be ${part.width} by ${part.height} pixels.`,
        "Take the viewport, or a target.",
      );
    }
    const { scrollX, scrollY, ...size } = await session.view.call("viewport");
    const area = part && {
      x: part.x + scrollX,
      y: part.y + scrollY,
      width: Math.max(1, part.width),
      height: Math.max(1, part.height),
    };
    const { tree } = args.annotate
      ? await capture(session, { full: args.full, no_wait_stable: true, timeout: 0 }, call)
      : {};
    const marks = [...(tree ? nodesOf(tree) : [])].flatMap(({ box, attributes: { id } }) =>
      box && id ? [{ ...box, x: box.x - (part?.x ?? 0), y: box.y - (part?.y ?? 0), id: String(id) }] : [],
    );
    const { width, height } = area ?? size;
    const scale = Math.min(1, (args.max_size ?? Number.POSITIVE_INFINITY) / Math.max(width, height));
    const retouches = marks.length > 0 || scale < 1 || (cut !== undefined && format !== "png");
    const taken =
      cut && part
        ? await pictureInTiles(call, cut, part)
        : Buffer.from(await takePicture(session.tab, { format: retouches ? "png" : format, area })).toString("base64");
    const mime_type = `image/${format}`;
    const data = retouches
      ? await session.view.call("retouch", taken, { marks, maxSize: args.max_size, type: mime_type })
      : taken;
    if (path) await session.writeFile(path, Buffer.from(data, "base64"));
    return {
      path,
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      mime_type,
      data: path ? undefined : data,
    };
  },
});
