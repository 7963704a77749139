import type { Tab } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { seconds } from "../../spec/options.ts";
import type { Answer } from "./page/asking.ts";

const WINDOW = { width: 560, height: 400 };

async function waitForAnswer(
  session: Session,
  window: Tab,
  text: string,
  timeout: number,
  call: Progress,
): Promise<Answer> {
  const view = session.viewOf(window);
  await view.call("showRequest", text);
  const deadline = call.deadline(timeout);
  do {
    const answer = await view.call("answerGiven").catch((error): Answer => {
      if (error.code === "stale") return { answer: "", declined: true };
      throw error;
    });
    if (answer) return answer;
  } while (await deadline.pause());
  throw new ItbError("timeout", `No one answered in ${timeout} s.`, "Ask again, with a longer --timeout.");
}

export const ask = defineAction({
  name: "ask",
  summary: "Shows the person a request in a headed or attached browser, and waits for their answer.",
  examples: ['ask work "Please sign in, then press Done." --snapshot'],
  positional: ["text"],
  options: {
    text: z.string().min(1).describe("The request"),
    timeout: seconds(600, "How long the person has"),
  },
  tool: "extra",
  page: "own",
  async run(session, { text, timeout }, call) {
    if (!session.settings.headed) {
      const hint = "Start a session with --headed (and --state, to keep the login), or with --attach.";
      throw new ItbError("unsupported", "No one can see this session's browser.", hint);
    }
    const window = await session.context.openAside(WINDOW);
    try {
      const { answer, declined } = await waitForAnswer(session, window, text, timeout, call);
      return { answer, declined: declined || undefined };
    } finally {
      await window.close();
      session.tabs.noteOvertaken();
    }
  },
});
