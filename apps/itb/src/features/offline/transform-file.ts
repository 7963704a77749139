import { type Format, render } from "@itb/transform";
import { snapshotHtml } from "@itb/transform/html";
import type { Call } from "../../spec/command.ts";
import { readInput } from "./input.ts";
import { type RenderArgs, renderOffline } from "./render.ts";

interface TransformArgs extends RenderArgs {
  file: string;
  format: Format;
  max_chars?: number;
  render?: boolean;
}

/** Text, or with `format: "json"` the tree. */
export async function transformFile(args: TransformArgs, call: Call): Promise<string | object> {
  const { bytes, ...origin } = await readInput(args.file, call);
  const tree = args.render
    ? await renderOffline(bytes, origin, args, call)
    : await snapshotHtml(bytes, { ...origin, urls: args.urls, debug: call.debug });
  const text = render(tree, { format: args.format, maxChars: args.max_chars });
  return args.format === "json" ? JSON.parse(text) : text;
}
