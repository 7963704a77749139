import { commandNamed } from "../../spec/arguments.ts";
import { type Command, defineLocal } from "../../spec/command.ts";
import { jsonSchemaOf, positionalOf } from "../../spec/describe.ts";
import { commandHelp, overview } from "../../spec/help.ts";
import { text } from "../../spec/options.ts";

/** It is handed the commands, for no command imports another. */
export const helpFor = (all: () => readonly Command[]) =>
  defineLocal({
    name: "help",
    summary: "Explains the commands, with examples. With --json it gives their schemas.",
    examples: ["help", "help cursor", "help --json"],
    positional: ["command"],
    options: { command: text("The command to explain") },
    prints: "content",
    readOnly: true,
    async run({ command }) {
      const one = command === undefined ? undefined : commandNamed(all(), command);
      const commands = (one ? [one] : all()).map((each) => {
        const { name, summary, examples } = each;
        return {
          name,
          summary,
          examples,
          positional: positionalOf(each),
          schema: jsonSchemaOf(each),
          help: commandHelp(each),
        };
      });
      return { content: one ? commandHelp(one) : overview(all()), commands };
    },
  });
