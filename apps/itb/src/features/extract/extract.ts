import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { ListReader } from "../../core/lists/list-reader.ts";
import { outputFile } from "../../core/policy/files.ts";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import { checkTarget, hasTarget, locate } from "../../core/targets/locate.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { ArgsOf } from "../../spec/command.ts";
import { capOptions, FOR_DOCUMENT, flag, seconds, targetOptions, text } from "../../spec/options.ts";
import { FORMATS, formatOfFile, formatTable, rowsWithin } from "./formats.ts";
import { gatherAll, gatherDrawn } from "./gather.ts";

const options = {
  ...targetOptions,
  all: flag('Every row: scroll, and follow "next" and "load more"'),
  next: z.string().trim().min(1).optional().describe("The label or id of the control that leads on; implies --all"),
  limit: z.int().positive().default(100_000).describe("The most rows to give"),
  time_limit: seconds(300, "How long --all may take"),
  format: z.enum(FORMATS).optional().describe("CSV, unless the file's name says otherwise"),
  output: text("Write the rows to this file"),
  urls: flag("Add a column for each that has links"),
  ...capOptions("the printed rows"),
};

export interface ExtractReport {
  columns: string[];
  /** Left out where a file or brief text has them. */
  rows?: string[][];
  count: number;
  complete: boolean;
  reason?: string;
  path?: string;
  /** The rows in the format that was asked for. */
  content?: string;
  note?: string;
}

async function untilLoaded(list: ListReader, deadline: Deadline): Promise<ListReader> {
  const isLoading = (): boolean =>
    list.sheet.isBusy ||
    (list.sheet.rows.every((row) => row.pending) && (list.sheet.rows.length > 0 || list.view.frame.tab.awaitsAnswer));
  while (isLoading() && (await deadline.pause())) await list.look();
  return list;
}

async function openList(call: Progress, args: ArgsOf<typeof options>): Promise<ListReader> {
  const { session } = call;
  const deadline = call.deadline(args.timeout);
  const target = hasTarget(args) ? await locate(session, args, deadline) : undefined;
  do {
    // A frame of another origin is looked into if it is the target, or if the page itself has no list.
    const framed = target && (await target.view.children()).find(({ place }) => place?.id === target.id);
    for await (const view of target ? [framed ?? target.view] : session.view.andBelow()) {
      const address = await view.call("chooseList", framed ? undefined : target?.key);
      const list = address && (await ListReader.open(call, view, address, args.urls));
      if (list) return untilLoaded(list, deadline);
    }
  } while (await deadline.pause());
  const message = target ? `No table or list shows at ${target.id}.` : "The page shows no table or list.";
  throw new ItbError("not_found", message, "Name the list, its heading or one of its rows; or use read.");
}

export const extract = defineQuery({
  name: "extract",
  summary: "Prints a table, grid or list of repeated items as rows. With no target, the page's main one.",
  examples: [
    "extract work",
    "extract work Orders --all -o orders.csv",
    "extract work --all --next Older --urls --format json",
  ],
  positional: ["target"],
  target: "element",
  options,
  prints: "content",
  tool: "default",
  looks: true,
  forModel: FOR_DOCUMENT,
  verbatim: ["columns", "rows", "content"],
  check: (args) => checkTarget("extract", args),
  stepKind: () => "looks",
  async run(session, args, call): Promise<ExtractReport> {
    const path = args.output === undefined ? undefined : outputFile(call, args.output);
    const format = args.format ?? formatOfFile(path);
    await awaitRest(session);
    const list = await openList(call, args);
    const gather = args.all || args.next !== undefined ? gatherAll : gatherDrawn;
    // Before they are escaped, which would hide a secret from the mask.
    const { columns, rows: all, reason: gap } = session.secrets.redact(await gather(call, list, args));
    const count = path || !args.max_chars ? all.length : rowsWithin({ columns, rows: all }, format, args.max_chars);
    const rows = all.slice(0, count);
    const cut =
      count < all.length ? `Only ${count} of ${all.length} rows fit. Write them to a file with --output.` : undefined;
    const reason = [cut, gap].filter(Boolean).join(" ") || undefined;
    const report = {
      columns,
      count,
      complete: !reason,
      reason,
      note: reason && `These are not all the rows. ${reason}`,
    };
    const content = formatTable({ columns, rows }, format);
    if (path) {
      await session.writeFile(path, content);
      return { ...report, path, content: `Wrote ${count} rows to ${path}` };
    }
    const isForModel = call.brief || call.rules !== undefined;
    return {
      ...report,
      rows: isForModel ? undefined : rows,
      content: isForModel || call.commandLine || args.format ? content : undefined,
    };
  },
});
