import type { OpenQuestion, Question } from "@itb/window/messages";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { HostConnection } from "../../client/connection.ts";
import type { Caller, StoredSession } from "../../protocol/messages.ts";

const LONGEST_BODY = 2000;
const ANSWER_FIELD = { answer: { type: "string", title: "Your answer, if it needs one" } } as const;

/** What a page or a model wrote is quoted, so that it cannot pass for our own words. */
function messageFor(question: Question): string {
  if (question.kind === "ask") return `The agent asks: ${JSON.stringify(question.text)}`;
  if (question.kind === "sign_in") return `Let the agent sign in to ${question.host}? It wants to ${question.what}.`;
  const { method, url, body, cut } = question;
  const more = cut || (body?.length ?? 0) > LONGEST_BODY ? " (and more)" : "";
  const content = body === undefined ? "not known" : `${JSON.stringify(body.slice(0, LONGEST_BODY))}${more}`;
  return `Let the browser send this to ${new URL(url).host}?\n${method} ${url}\nContent: ${content}`;
}

/** Puts the sessions' questions to the person through their MCP client, if that can ask them. The model sees none. */
export class Approvals {
  readonly #server: Server;
  readonly #caller: Caller;
  readonly #followed = new Map<string, Promise<void>>();

  constructor(server: Server, caller: Caller) {
    this.#server = server;
    this.#caller = caller;
  }

  /** Resolves once the session's host knows that the person can be asked. */
  follow({ id: session, details }: StoredSession): Promise<void> | undefined {
    if (!this.#server.getClientCapabilities()?.elicitation?.form) return undefined;
    const following =
      this.#followed.get(session) ??
      new Promise<void>((resolve) => {
        const connection = new HostConnection(details);
        const asked = new Map<string, AbortController>();
        const onQuestions = (questions: OpenQuestion[]): void => {
          resolve();
          for (const [id, withdrawn] of asked) {
            if (questions.some((question) => question.id === id)) continue;
            asked.delete(id);
            withdrawn.abort();
          }
          for (const question of questions.filter(({ id }) => !asked.has(id))) {
            const withdrawn = new AbortController();
            asked.set(question.id, withdrawn);
            // With no answer from the client, the window may still give one; else the time runs out.
            this.#ask(connection, session, question, withdrawn.signal).catch(() => {});
          }
        };
        const body = { operation: "followQuestions", params: { session } };
        connection
          .request(this.#caller, body, ({ questions }) => onQuestions(questions as OpenQuestion[]))
          .catch(() => {})
          .finally(() => {
            onQuestions([]);
            connection.close();
            this.#followed.delete(session);
          });
      });
    this.#followed.set(session, following);
    return following;
  }

  async #ask(connection: HostConnection, session: string, question: OpenQuestion, signal: AbortSignal): Promise<void> {
    // A choice that must be made, so that a client which accepts empty forms by itself approves nothing.
    const choice = { decision: { type: "string" as const, title: "Your decision", enum: ["approve", "refuse"] } };
    const requestedSchema =
      question.kind === "ask"
        ? { type: "object" as const, properties: ANSWER_FIELD }
        : { type: "object" as const, properties: choice, required: ["decision"] };
    const { action, content } = await this.#server.elicitInput(
      { message: messageFor(question), requestedSchema },
      { signal, timeout: Math.max(question.expires - Date.now(), 1) },
    );
    const approved = action === "accept" && (question.kind === "ask" || content?.decision === "approve");
    const answer = { approved, text: String(content?.answer ?? "") };
    await connection.request(this.#caller, {
      operation: "answerQuestion",
      params: { session, id: question.id, answer },
    });
  }
}
