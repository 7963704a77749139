import { setTimeout as sleep } from "node:timers/promises";
import type { Tab } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { type Answer, personOf } from "../../core/person/person.ts";
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { seconds } from "../../spec/options.ts";
import { noOneSees } from "./show.ts";

const ASIDE = { width: 560, height: 400 };
const LOOK_EVERY_MS = 80;

/** Resolves to `undefined` once the signal is aborted. Closing the aside declines. */
async function answerIn(session: Session, aside: Tab, text: string, signal: AbortSignal): Promise<Answer | undefined> {
  const view = session.viewOf(aside);
  await view.call("showRequest", text);
  for (; !signal.aborted; await sleep(LOOK_EVERY_MS)) {
    const given = await view.call("answerGiven").catch((error) => {
      if (error.code === "stale") return { answer: "", declined: true };
      throw error;
    });
    if (given) return { text: given.answer, approved: !given.declined };
  }
  return undefined;
}

export const ask = defineAction({
  name: "ask",
  summary: "Shows the person a request, and waits for their answer.",
  examples: ['ask work "Please sign in, then press Done." --snapshot'],
  positional: ["text"],
  options: {
    text: z.string().min(1).describe("The request"),
    timeout: seconds(600, "How long the person has"),
  },
  tool: "extra",
  page: "own",
  whilePaused: () => true,
  harmless: true,
  anyTab: true,
  stepKind: () => "sets",
  async run(session, { text, timeout }, call) {
    const person = personOf(session);
    if (!session.settings.headed && !person.canBeAsked) throw noOneSees();
    const aside = session.settings.headed ? await session.context.openAside(ASIDE) : undefined;
    const answered = new AbortController();
    const signal = AbortSignal.any([call.signal, answered.signal]);
    try {
      const places = [person.ask({ kind: "ask", text }, timeout, signal)];
      if (aside) places.push(answerIn(session, aside, text, signal));
      const answer = await Promise.race(places);
      call.signal.throwIfAborted();
      if (!answer)
        throw new ItbError("timeout", `No one answered in ${timeout} s.`, "Ask again, with a longer --timeout.");
      person.note(answer.approved ? `You answered${answer.text ? `: ${answer.text}` : "."}` : "You declined.");
      return { answer: answer.text, declined: !answer.approved || undefined };
    } finally {
      answered.abort();
      person.maskPasswords();
      await aside?.close();
      if (aside) session.tabs.noteOvertaken();
    }
  },
});
