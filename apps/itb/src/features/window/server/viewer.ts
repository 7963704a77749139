import type { PageRequest, ServerMessage, WatchMessage } from "@itb/window/messages";
import type { WebSocket } from "ws";
import * as z from "zod";
import { BoardFile } from "../../../core/board/board-file.ts";
import { applyEdit, COLUMNS, cardText } from "../../../core/board/cards.ts";
import { asItbError } from "../../../protocol/errors.ts";
import type { Sessions } from "./sessions.ts";
import { readStoreItem } from "./store.ts";
import { readWorkspace, workspaceOf } from "./workspace.ts";

const WORKSPACE_EVERY_MS = 1000;

const boardEdit = z.discriminatedUnion("type", [
  z.object({ type: z.literal("add"), text: cardText }),
  z.object({ type: z.literal("move"), id: z.string(), column: z.enum(COLUMNS), before: z.string().optional() }),
  z.object({ type: z.literal("rename"), id: z.string(), text: cardText }),
  z.object({ type: z.literal("remove"), id: z.string() }),
]);

function wordsFor(thrown: unknown): string {
  if (thrown instanceof z.ZodError) return thrown.issues.map(({ message }) => message).join(". ");
  return asItbError(thrown).message;
}

/** One open page of the window. */
export class Viewer {
  readonly #socket: WebSocket;
  readonly #sessions: Sessions;
  readonly #home: string;
  readonly #folder: string;
  #unwatch: (() => void) | undefined;
  #workspaceTimer: ReturnType<typeof setInterval> | undefined;
  #lastWorkspace = "";
  #isSendingScreen = false;
  #nextScreen: ServerMessage | undefined;

  /** `folder` is where the window was started from. */
  constructor(socket: WebSocket, sessions: Sessions, home: string, folder: string) {
    this.#socket = socket;
    this.#sessions = sessions;
    this.#home = home;
    this.#folder = folder;
    const unsubscribe = sessions.subscribe((states) => this.#send({ type: "sessions", sessions: states }));
    socket.on("message", (data) => this.#answer(String(data)).catch(() => socket.close(1007)));
    socket.on("error", () => {});
    socket.on("close", () => {
      unsubscribe();
      this.#unwatch?.();
      clearInterval(this.#workspaceTimer);
    });
  }

  #send(message: ServerMessage, done?: () => void): void {
    this.#socket.send(JSON.stringify(message), done);
  }

  /** A page that cannot keep up skips to the newest picture. */
  #sendScreen(message: ServerMessage | undefined): void {
    this.#nextScreen = this.#isSendingScreen ? message : undefined;
    if (!message || this.#isSendingScreen) return;
    this.#isSendingScreen = true;
    this.#send(message, () => {
      this.#isSendingScreen = false;
      this.#sendScreen(this.#nextScreen);
    });
  }

  #sendWorkspace(): void {
    const workspace = readWorkspace(this.#home, [...this.#sessions.folders, this.#folder]);
    const text = JSON.stringify(workspace);
    if (text !== this.#lastWorkspace) this.#send({ type: "workspace", workspace });
    this.#lastWorkspace = text;
  }

  async #answer(text: string): Promise<void> {
    const request = JSON.parse(text) as PageRequest & { id: number };
    const reply = await this.#carryOut(request).then(
      (value) => ({ value }),
      (error) => ({ error: wordsFor(error) }),
    );
    this.#send({ type: "reply", id: request.id, ...reply });
  }

  async #carryOut(request: PageRequest): Promise<unknown> {
    switch (request.type) {
      case "watch":
        return this.#watch(request.target);
      case "act":
        return this.#sessions.act(request.session, request.act);
      case "watchWorkspace":
        clearInterval(this.#workspaceTimer);
        this.#lastWorkspace = "";
        if (!request.on) return;
        this.#workspaceTimer = setInterval(() => this.#sendWorkspace(), WORKSPACE_EVERY_MS);
        return this.#sendWorkspace();
      case "editBoard": {
        const edit = boardEdit.parse(request.edit);
        await new BoardFile(this.#home, request.folder).update((board) => applyEdit(board, edit));
        return this.#sendWorkspace();
      }
      case "readStore":
        return readStoreItem(workspaceOf(this.#home), request.path);
      default:
        throw new Error("The window does not know this request.");
    }
  }

  #watch(target: { session: string; tab: string } | undefined): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    if (!target) return;
    const { session, tab } = target;
    this.#unwatch = this.#sessions.watch(session, tab, (message: WatchMessage) => {
      if (message.type === "screen") this.#sendScreen({ type: "watched", session, message });
      else this.#send({ type: "watched", session, message });
    });
  }
}
