import { SHORT_NAMES, spelled } from "./arguments.ts";
import type { Command } from "./command.ts";
import { type OptionInfo, optionsOf, positionalOf } from "./describe.ts";
import { actionOptions, tabOption } from "./options.ts";
import { traitsOf } from "./traits.ts";

const PLACEHOLDERS = {
  flag: "",
  flag_or_text: " [TEXT]",
  steps: " STEP…",
  text: " TEXT",
  number: " N",
  list: " TEXT…",
  pair: " N N",
  json: " JSON",
};
const ORDER = { action: "Acting", query: "Looking", local: "Sessions and files" };

export function synopsis(command: Command): string {
  const options = optionsOf(command);
  const words = positionalOf(command).map((key) => {
    const option = options.find((candidate) => candidate.key === key);
    const word =
      option?.schema.enum?.join("|") ??
      key.toUpperCase() + (option?.kind === "list" || option?.kind === "steps" ? "…" : "");
    return !option || option.required ? word : `[${word}]`;
  });
  return ["itb", command.name, ...words, "[options]"].join(" ");
}

/** Each option's spelling and meaning. `shared` picks those that every action has, instead of the command's own. */
function optionRows(command: Command, shared = false): [string, string][] {
  const isShared = ({ key }: OptionInfo): boolean =>
    command.options[key] === actionOptions[key as keyof typeof actionOptions];
  const listed = optionsOf(command).filter(({ key }) => command.options[key] !== tabOption.tab);
  const options = listed.filter((option) => (command.acts === true && isShared(option)) === shared);
  return options.map(({ key, kind, schema }) => {
    const word = schema.enum?.join("|") ?? traitsOf(command.options[key]).placeholder;
    const value = word ? ` ${word}` : PLACEHOLDERS[kind];
    const name = `${SHORT_NAMES[key] ? `-${SHORT_NAMES[key]}, ` : ""}${spelled(key)}${value}`;
    const meaning = `${schema.description ?? ""}${schema.default === undefined ? "" : ` (default: ${schema.default})`}`;
    return [positionalOf(command).includes(key) ? key.toUpperCase() : name, meaning];
  });
}

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`).join("\n");
}

export function commandHelp(command: Command): string {
  const [own, shared] = [optionRows(command), optionRows(command, true)];
  return [
    `${synopsis(command)}\n\n${command.summary}`,
    own.length > 0 && table(own),
    shared.length > 0 && `Like every action:\n${table(shared)}`,
    `Examples:\n${command.examples.map((example) => `  itb ${example}`).join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function overview(commands: readonly Command[]): string {
  const groups = Object.entries(ORDER).map(([kind, title]) => {
    const rows = commands.filter((command) => command.kind === kind);
    return `${title}:\n${table(rows.map(({ name, summary }) => [name, summary.split(". ")[0]?.replace(/\.$/, "") ?? ""]))}`;
  });
  const start = [
    "start example.com --name work",
    "screenshot work",
    "cursor work --click --id e1 --snapshot",
    "stop work",
  ];
  return [
    "itb COMMAND [SESSION] [options]\n\nA real browser, as compact text of what a person would see and could do.",
    start.map((example) => `  itb ${example}`).join("\n"),
    ...groups,
    "Every command takes --brief (text for a model), --json (one report on standard output) and --debug;\none on a session also takes --tab ID. For more: itb help COMMAND",
  ].join("\n\n");
}
