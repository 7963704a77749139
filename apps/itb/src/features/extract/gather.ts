import type { ListReader } from "../../core/lists/list-reader.ts";
import { isVirtual } from "../../core/lists/rows.ts";
import type { Progress } from "../../core/session/progress.ts";
import { asItbError, ItbError } from "../../protocol/errors.ts";
import { Pages } from "./pages.ts";
import { type Table, TableBuilder } from "./table.ts";

/** Keeps a host's memory bounded, whatever a page holds. */
const MOST_CHARACTERS = 50_000_000;
/** Failures that leave the rows so far worth having. */
const ENDS_EARLY = new Set([
  "not_actionable",
  "covered",
  "stale",
  "timeout",
  "not_found",
  "navigation_failed",
  "dialog_open",
  "blocked",
  "paused",
]);

export interface Gathering {
  next?: string;
  limit: number;
  time_limit: number;
}

export interface Gathered extends Table {
  /** Why these are not all the rows. */
  reason?: string;
}

function shortfall({ sheet, blankRows }: ListReader, total: number | undefined, count: number): string | undefined {
  const promised = total ?? sheet.promised ?? 0;
  if (sheet.isBusy) return "The list is still loading.";
  if (blankRows > 0) return `${blankRows} rows stayed blank, and are left out.`;
  return promised > count ? `The page says that the list has ${promised} rows.` : undefined;
}

/** The rows that the page holds now. */
export async function gatherDrawn(call: Progress, list: ListReader, { next, limit }: Gathering): Promise<Gathered> {
  const { sheet } = list;
  const pager = await new Pages(call, list, next).pager();
  const { rows, columns } = await list.drawn();
  if (sheet.x) await list.look({ to: { left: sheet.x.at }, alone: true });
  const table = new TableBuilder();
  table.add({ columns, rows: rows.slice(0, limit) });
  const more =
    (isVirtual(sheet) && "The list draws its rows as it scrolls.") ||
    ((pager.next ?? pager.back) && "The list has more pages.") ||
    (sheet.promised === -1 && "The list loads more rows.") ||
    shortfall(list, pager.total, rows.length);
  return {
    ...table.build(),
    reason: rows.length > limit ? `The limit of ${limit} rows was reached.` : more && `${more} Use --all.`,
  };
}

/** Every row, or those up to where it could not go on. */
export async function gatherAll(
  call: Progress,
  list: ListReader,
  { next, limit, time_limit }: Gathering,
): Promise<Gathered> {
  const pages = new Pages(call, list, next);
  if (next !== undefined) {
    const { exists, back } = await pages.pager();
    if (!exists && !back)
      throw new ItbError(
        "not_found",
        `No control has the label ${JSON.stringify(next)}.`,
        "Take a snapshot to see the pager, or leave --next out.",
      );
  }
  const origin = { top: list.sheet.y.at, left: list.sheet.x?.at };
  const deadline = call.deadline(time_limit);
  const table = new TableBuilder();
  const gather = async (): Promise<string | undefined> => {
    for await (const { rows, columns } of pages.rows()) {
      const room = limit - table.count;
      table.add({ columns, rows: rows.slice(0, room) });
      if (rows.length > room) return `The limit of ${limit} rows was reached.`;
      if (table.characters > MOST_CHARACTERS) return `The limit of ${MOST_CHARACTERS} characters was reached.`;
      if (deadline.leftMs === 0) return `The time limit of ${time_limit} s was reached. Give a longer --time-limit.`;
    }
    return shortfall(list, pages.total, table.count);
  };
  const reason = await gather().catch((thrown) => {
    const error = asItbError(thrown);
    if (call.signal.aborted || table.count === 0 || !ENDS_EARLY.has(error.code)) throw error;
    return error.message;
  });
  // The rows are worth more than the way back.
  await list.look({ to: origin, alone: true }).catch(() => {});
  return { ...table.build(), reason };
}
