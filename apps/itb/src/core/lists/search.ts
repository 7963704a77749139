import { asItbError } from "../../protocol/errors.ts";
import type { Progress } from "../session/progress.ts";
import type { View } from "../session/view.ts";
import { ListReader } from "./list-reader.ts";
import type { Row } from "./page/sheet.ts";
import { evenStops } from "./sweep.ts";

const SEARCH_LIMIT_S = 60;

const hasText = ({ cells }: Row, text: string): boolean =>
  Object.values(cells).join(" ").toLowerCase().includes(text.toLowerCase());

/** Scrolls a row that is drawn into the middle of the view, and sideways until the text shows. */
async function reveal(list: ListReader, row: Row, text: string): Promise<boolean> {
  const { x, y } = list.sheet;
  const top = (row.top + row.bottom - y.size) / 2;
  for (const left of [undefined, ...(x ? evenStops(x) : [])]) {
    await list.read({ to: { top, left }, alone: true });
    await list.rest();
    if (await list.view.call("showsText", text)) return true;
  }
  return false;
}

/**
 * Scrolls through the lists that draw their rows as they come into view, until a text is on the page.
 * A list without it is scrolled back. Resolves to why the search was not thorough, if it was not.
 */
export async function scrollToText(call: Progress, view: View, text: string): Promise<string | undefined> {
  const deadline = call.deadline(SEARCH_LIMIT_S);
  let gap: string | undefined;
  for (const address of (await view.call("showsText", text)) ? [] : await view.call("scrollingLists")) {
    const list = await ListReader.open(call, view, address);
    if (!list) continue;
    const origin = { top: list.sheet.y.at, left: list.sheet.x?.at };
    try {
      for await (const { rows } of list.walk(true)) {
        const row = rows.find((each) => hasText(each, text));
        const here = { top: list.sheet.y.at };
        if (row ? await reveal(list, row, text) : await view.call("showsText", text)) return undefined;
        if (row) await list.read({ to: here, alone: true });
        if (deadline.leftMs === 0) return `The search ended after ${SEARCH_LIMIT_S} s, before the list did.`;
      }
    } catch (thrown) {
      const { code, message } = asItbError(thrown);
      if (code !== "not_actionable") throw thrown;
      gap = message;
    }
    await list.look({ to: origin, alone: true });
  }
  return gap;
}
