import { join } from "node:path";
import type { BoardState, Workspace } from "@itb/window/messages";
import { BoardFile } from "../../../core/board/board-file.ts";
import { asItbError } from "../../../protocol/errors.ts";
import { listStore } from "./store.ts";

export const workspaceOf = (home: string): string => join(home, "workspace");

function stateOf(file: BoardFile): BoardState {
  try {
    return { folder: file.folder, cards: file.read().cards };
  } catch (error) {
    const { message, hint } = asItbError(error);
    return { folder: file.folder, cards: [], problem: `${message} ${hint}` };
  }
}

/** The store, and the boards of these folders and of every other that has one. */
export function readWorkspace(home: string, folders: string[]): Workspace {
  const files = [...folders, ...BoardFile.folders(home)].map((folder) => new BoardFile(home, folder));
  const distinct = new Map(files.map((file) => [file.folder, file]));
  const folder = workspaceOf(home);
  return { folder, boards: [...distinct.values()].map(stateOf), store: listStore(folder) };
}
