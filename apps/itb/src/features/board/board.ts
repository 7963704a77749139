import type { Card } from "@itb/window/messages";
import * as z from "zod";
import { BoardFile } from "../../core/board/board-file.ts";
import { applyEdit, COLUMNS, cardText, takeTop } from "../../core/board/cards.ts";
import { homeOf } from "../../protocol/store.ts";
import { usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { text } from "../../spec/options.ts";

export const board = defineLocal({
  name: "board",
  summary: "Lists, adds, takes and finishes the cards of this folder's board.",
  examples: ['board add "Renew the mooring"', "board take", "board done c1", "board list"],
  positional: ([action]) => ["action", action === "done" ? "id" : "text"],
  options: {
    action: z.enum(["list", "add", "take", "done"]).default("list").describe("take moves the top card to doing"),
    text: cardText.optional().describe("The text of the card to add"),
    id: text("The card that is done"),
  },
  check({ action, text, id }) {
    if ((action === "add") !== (text !== undefined))
      throw usage("board add needs a TEXT, and only it takes one.", "board");
    if ((action === "done") !== (id !== undefined))
      throw usage("board done needs an ID, and only it takes one.", "board");
  },
  async run({ action, text = "", id = "" }, call): Promise<{ cards?: Card[]; card?: Card }> {
    const file = new BoardFile(homeOf(call), call.cwd);
    if (action === "list") {
      const { cards } = file.read();
      return { cards: COLUMNS.flatMap((column) => cards.filter((card) => card.column === column)) };
    }
    const card = await file.update((stored) => {
      if (action === "take") return takeTop(stored);
      return applyEdit(stored, action === "add" ? { type: "add", text } : { type: "move", id, column: "done" });
    });
    return { card };
  },
});
