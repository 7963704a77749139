import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { makePrivateFolder, writePrivateFile } from "@itb/session-store";
import * as z from "zod";
import { ItbError } from "../../protocol/errors.ts";
import { type Board, COLUMNS } from "./cards.ts";

const BOARD_VERSION = 1;
/** A lock whose holder was killed is taken over after this long. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRIES = { retries: 500, minTimeout: 10, maxTimeout: 50, randomize: true };

const storedBoard = z.looseObject({
  version: z.literal(BOARD_VERSION),
  folder: z.string(),
  next_id: z.int().positive(),
  cards: z.array(z.looseObject({ id: z.string(), text: z.string(), column: z.enum(COLUMNS) })),
});
type StoredBoard = z.output<typeof storedBoard>;

function parseBoard(path: string): StoredBoard {
  const damaged = (why: string): ItbError =>
    new ItbError("bad_input", `The board ${path} is damaged: ${why}`, "Mend the file, or delete it to begin anew.");
  const text = new TextDecoder().decode(readFileSync(path));
  let content: { version?: unknown } | null;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw damaged((error as Error).message);
  }
  if (typeof content?.version === "number" && content.version > BOARD_VERSION) {
    const message = `The board ${path} has version ${content.version}, and this itb reads ${BOARD_VERSION}.`;
    throw new ItbError("unsupported", message, "Upgrade itb.");
  }
  const { data, error } = storedBoard.safeParse(content);
  if (data) return data;
  throw damaged(error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`)[0] ?? "");
}

/** One working folder's board, in a file of ITB_HOME that any number of processes may share. */
export class BoardFile {
  readonly folder: string;
  readonly #path: string;

  constructor(home: string, folder: string) {
    this.folder = existsSync(folder) ? realpathSync.native(folder) : folder;
    const name = createHash("sha256").update(this.folder).digest("hex").slice(0, 24);
    this.#path = join(home, "boards", `${name}.json`);
  }

  /** The folders that have a board which can be read. */
  static folders(home: string): string[] {
    const boards = join(home, "boards");
    const names = existsSync(boards) ? readdirSync(boards).filter((name) => name.endsWith(".json")) : [];
    return names.flatMap((name) => {
      try {
        return parseBoard(join(boards, name)).folder;
      } catch {
        return [];
      }
    });
  }

  read(): Board {
    if (existsSync(this.#path)) return parseBoard(this.#path);
    const empty: StoredBoard = { version: BOARD_VERSION, folder: this.folder, next_id: 1, cards: [] };
    return empty;
  }

  /** Lets `change` alter the board while no one else can, and stores it unless that throws. */
  async update<Result>(change: (board: Board) => Result): Promise<Result> {
    makePrivateFolder(dirname(this.#path));
    const { default: lockfile } = await import("proper-lockfile");
    const options = { realpath: false, stale: STALE_LOCK_MS, retries: LOCK_RETRIES, onCompromised: () => {} };
    const release = await lockfile.lock(this.#path, options).catch((error: Error) => {
      throw new ItbError("timeout", `Cannot lock the board: ${error.message}`, "Check the disk, and try again.");
    });
    try {
      const board = this.read();
      const result = change(board);
      await writePrivateFile(this.#path, `${JSON.stringify(board, null, 2)}\n`);
      return result;
    } finally {
      await release().catch(() => {});
    }
  }
}
