import type { Progress } from "../session/progress.ts";
import type { View } from "../session/view.ts";
import { ListReader } from "./list-reader.ts";

const SEARCH_LIMIT_S = 60;

/**
 * Scrolls through the lists that draw their rows as they come into view, until a text is on the page.
 * A list without it is scrolled back. Resolves to why the search was not thorough, if it was not.
 */
export async function scrollToText(call: Progress, view: View, text: string): Promise<string | undefined> {
  const deadline = call.deadline(SEARCH_LIMIT_S);
  const isShown = (): Promise<boolean> => view.call("showsText", text);
  let gap: string | undefined;
  for (const address of (await isShown()) ? [] : await view.call("scrollingLists")) {
    const list = await ListReader.open(call, view, address);
    if (!list) continue;
    const origin = { top: list.sheet.y.at, left: list.sheet.x?.at };
    try {
      for await (const { rows } of list.walk(true)) {
        if (await isShown()) return undefined;
        if (
          list.sheet.x &&
          rows.some(({ cells }) => Object.values(cells).some((cell) => cell.toLowerCase().includes(text.toLowerCase())))
        )
          for (const left of list.sideStops())
            if ((await list.read({ to: { left }, alone: true })) && (await isShown())) return undefined;
        if (deadline.leftMs === 0) return `The search ended after ${SEARCH_LIMIT_S} s, before the list did.`;
      }
    } catch (error) {
      if ((error as { code?: string }).code !== "not_actionable") throw error;
      gap = (error as Error).message;
    }
    await list.look({ to: origin, alone: true });
  }
  return gap;
}
