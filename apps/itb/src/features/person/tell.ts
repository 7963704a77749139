import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { personOf } from "../../core/person/person.ts";

export const tell = defineQuery({
  name: "tell",
  summary: "Leaves the agent a comment from the person, which comes with its next report or snapshot.",
  examples: ['tell work "Use the company card"'],
  positional: ["text"],
  options: { text: z.string().trim().min(1).max(10_000).describe("The comment") },
  routine: () => ["unread"],
  outOfTurn: true,
  anyTab: true,
  async run(session, { text }) {
    const person = personOf(session);
    person.tell({ text });
    return { unread: person.unread.length };
  },
});
