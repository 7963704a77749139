import yargs, { type Argv } from "yargs";
import { liveSessions } from "../../client/sessions.ts";
import type { Caller } from "../../protocol/messages.ts";
import { COMMON_FLAGS } from "../../spec/argv.ts";
import { type Command, defineLocal } from "../../spec/command.ts";
import { optionsOf } from "../../spec/describe.ts";

/** What the shell's script passes before the words that have been typed. */
export const COMPLETION_FLAG = "--get-yargs-completions";

function printedBy(program: Argv, words: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    void program.parse(words, {}, (error, _, output) => (error ? reject(error) : resolve(output)));
  });
}

function withOptions(program: Argv, command: Command): Argv {
  for (const { key, kind, schema } of optionsOf(command)) {
    const choices = schema.enum as string[] | undefined;
    const type = kind === "flag" ? "boolean" : "string";
    program.option(key.replaceAll("_", "-"), { type, choices, describe: schema.description });
  }
  for (const key of COMMON_FLAGS) program.option(key, { type: "boolean" });
  return program;
}

function programOf(commands: readonly Command[]): Argv {
  const program = yargs().scriptName("itb").help(false).version(false).detectLocale(false);
  for (const command of commands) program.command(command.name, command.summary, (own) => withOptions(own, command));
  return program;
}

/** The candidates for the last of these words, one on each line. The first word is the program's name. */
export function complete(commands: readonly Command[], words: string[], caller: Caller): Promise<string> {
  const [, name, session = ""] = words;
  const takesSession = commands.some(
    (command) => command.name === name && (command.kind !== "local" || "session" in command.options),
  );
  if (words.length === 3 && takesSession && !session.startsWith("-")) {
    return Promise.resolve(
      liveSessions(caller)
        .map((record) => record.name ?? record.id)
        .join("\n"),
    );
  }
  return printedBy(programOf(commands).completion("completion", false), [COMPLETION_FLAG, ...words.slice(1)]);
}

export const completionFor = (all: () => readonly Command[]) =>
  defineLocal({
    name: "completion",
    summary: "Prints the script that completes commands, options and sessions in bash or zsh, whichever SHELL names.",
    examples: ["completion >> ~/.bashrc"],
    options: {},
    prints: "content",
    readOnly: true,
    async run() {
      const program = programOf(all().filter(({ name }) => name !== "completion")).completion("completion", false);
      return { content: await printedBy(program, ["completion"]) };
    },
  });
