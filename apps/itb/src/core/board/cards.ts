import type { BoardEdit, Card, Column } from "@itb/window/messages";
import * as z from "zod";
import { ItbError } from "../../protocol/errors.ts";

export const COLUMNS = ["todo", "doing", "done"] as const;
const LONGEST_TEXT = 10_000;

export const cardText = z.string().trim().min(1).max(LONGEST_TEXT);

/** A folder's cards, each column's from its top. */
export interface Board {
  cards: Card[];
  /** An id is never given out twice, so that a late `done` cannot hit another card. */
  next_id: number;
}

function cardOf({ cards }: Board, id: string): Card {
  const card = cards.find((one) => one.id === id);
  if (card) return card;
  throw new ItbError("not_found", `There is no card ${JSON.stringify(id)}.`, "See the ids with: itb board list");
}

function move(board: Board, card: Card, column: Column, before?: string): Card {
  card.column = column;
  if (before === card.id) return card;
  board.cards.splice(board.cards.indexOf(card), 1);
  const at = board.cards.findIndex((other) => other.id === before && other.column === column);
  board.cards.splice(at < 0 ? board.cards.length : at, 0, card);
  return card;
}

/** Changes the board in place, and returns the card concerned. */
export function applyEdit(board: Board, edit: BoardEdit): Card {
  if (edit.type === "add") {
    const card: Card = { id: `c${board.next_id++}`, text: edit.text, column: "todo" };
    board.cards.push(card);
    return card;
  }
  const card = cardOf(board, edit.id);
  if (edit.type === "move") return move(board, card, edit.column, edit.before);
  if (edit.type === "rename") card.text = edit.text;
  else board.cards.splice(board.cards.indexOf(card), 1);
  return card;
}

export function takeTop(board: Board): Card {
  const card = board.cards.find(({ column }) => column === "todo");
  if (card) return move(board, card, "doing");
  throw new ItbError("not_found", "There is no card in todo.", "Add one with: itb board add TEXT");
}
