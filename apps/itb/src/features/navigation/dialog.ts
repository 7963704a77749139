import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { usage } from "../../spec/arguments.ts";
import { flag, text } from "../../spec/options.ts";
import { withTraits } from "../../spec/traits.ts";

export const dialog = defineAction({
  name: "dialog",
  summary: "Answers a native confirm or prompt dialog.",
  examples: ["dialog work accept", "dialog work accept -t Ada", "dialog work dismiss"],
  positional: ["action"],
  options: {
    action: z.enum(["accept", "dismiss"]).describe("The answer"),
    text: withTraits(text("What to enter in a prompt; by default what it offers"), { mayBeEmpty: true }),
    literal: flag("Enter {{secret:NAME}} as it is"),
  },
  tool: "default",
  types: true,
  secretsIn: ({ text, literal }) => (literal ? [] : [text]),
  page: "blocked",
  check({ action, text }) {
    if (action === "dismiss" && text) throw usage("--text goes with accept.", "dialog");
  },
  async run(session, { action, text, literal }, call) {
    const { tab, secrets, said } = session;
    if (text && tab.dialog && tab.dialog.type !== "prompt")
      throw usage(`A ${tab.dialog.type} dialog takes no text.`, "dialog");
    const asker = tab.frames.get(tab.dialog?.frame ?? "")?.url ?? "";
    const host = URL.canParse(asker) ? new URL(asker).hostname : "";
    const answer = text === undefined || literal ? text : secrets.reveal(text, host, call);
    if (text !== undefined) await call.noteInput({ kind: "text", host, password: false, secret: answer !== text });
    said.closeDialogs();
    await tab.answerDialog(action === "accept", tab.dialog?.type === "prompt" ? answer : undefined);
    return {};
  },
});
