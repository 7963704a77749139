import yargs, { type Argv } from "yargs";
import { liveSessions } from "../../client/sessions.ts";
import type { Caller } from "../../protocol/messages.ts";
import { COMMON_FLAGS } from "../../spec/argv.ts";
import { type Command, defineLocal } from "../../spec/command.ts";
import { optionsOf } from "../../spec/describe.ts";

/** What the shell's script passes before the words that have been typed. */
export const COMPLETION_FLAG = "--get-yargs-completions";

const program = (): Argv => yargs().scriptName("itb").help(false).version(false).detectLocale(false);

function withCommands(commands: readonly Command[]): Argv {
  return commands.reduce((all, { name, summary }) => all.command(name, summary), program());
}

function withOptions(command: Command): Argv {
  const own = program().options(Object.fromEntries(COMMON_FLAGS.map((key) => [key, { type: "boolean" as const }])));
  for (const { key, kind, schema } of optionsOf(command)) {
    const [type, choices] = [kind === "flag" ? "boolean" : "string", schema.enum as string[] | undefined] as const;
    own.option(key.replaceAll("_", "-"), { type, choices, describe: schema.description });
  }
  return own;
}

/** The candidates for the last of these words. The first word is the program's name. */
export async function complete(
  commands: readonly Command[],
  [, name = "", ...words]: string[],
  caller: Caller,
): Promise<string[]> {
  const command = words.length > 0 ? commands.find((candidate) => candidate.name === name) : undefined;
  if (!command) return [...(await withCommands(commands).getCompletion([name]))];
  const isSession = words.length === 1 && !words[0]?.startsWith("-") && (command.kind !== "local" || name === "stop");
  if (isSession) return liveSessions(caller).map((record) => record.name ?? record.id);
  return [...(await withOptions(command).getCompletion(words))];
}

export const completion = defineLocal({
  name: "completion",
  summary: "Prints the script that completes commands, options and sessions in the shell that SHELL names.",
  examples: ["completion >> ~/.bashrc"],
  options: {},
  prints: "content",
  readOnly: true,
  run: () =>
    new Promise<{ content: string }>((resolve, reject) => {
      const done = (error: Error | undefined, _: unknown, content: string): void =>
        error ? reject(error) : resolve({ content });
      void program().completion().parse(["completion"], {}, done);
    }),
});
