import { announceChange, oneLine } from "./dom.ts";
import { refuse } from "./expose.ts";
import { held } from "./handles.ts";
import { tick } from "./tick.ts";

export interface Choice {
  text: string;
  value?: string;
  /** Other names for just this choice: its first line, or its text behind that of its group. */
  aliases?: string[];
}

const MOST_LISTED = 25;

const onlyOne = <C>(choices: C[]): C | undefined => (choices.length === 1 ? choices[0] : undefined);

/** The one choice that is meant: by its text, its value, its text in any letter case, then a part of its text. */
export function matchChoice<C extends Choice>(choices: C[], wanted: string, exactly = false): C {
  const lower = oneLine(wanted).toLowerCase();
  const exact =
    choices.find(({ text }) => text === oneLine(wanted)) ??
    choices.find(({ value }) => value === wanted) ??
    choices.find(({ text }) => text.toLowerCase() === lower) ??
    onlyOne(choices.filter(({ aliases }) => aliases?.some((alias) => alias.toLowerCase() === lower)));
  const values = new Set(choices.flatMap(({ text, value }) => (text === exact?.text && value) || []));
  if (values.size > 1 && exact?.value !== wanted && exact?.text.toLowerCase() === lower) {
    const options = [...values];
    const message = `Several options are called ${JSON.stringify(wanted)}.`;
    refuse("ambiguous", message, `Pick one by its value: ${options.join(" | ")}`, { options });
  }
  if (exact) return exact;
  // Only whole words, or "Male" would pick "Female".
  const words = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const partial =
    !exactly && words(lower).trim() ? choices.filter(({ text }) => words(text).includes(words(lower))) : [];
  // Of "Shop | Order" and "Shop | Order line", "Order" is the first one's own name.
  const ownName = ({ text }: C): string => words(text.split(/ [|>›/] /).at(-1) ?? "");
  const meant = onlyOne(partial) ?? onlyOne(partial.filter((choice) => ownName(choice) === words(lower)));
  if (meant) return meant;
  const options = (partial.length > 0 ? partial : choices).slice(0, MOST_LISTED).map(({ text }) => text);
  const [code, problem] =
    partial.length > 0 ? ["ambiguous", "Several options match"] : ["not_found", "There is no option"];
  const more =
    partial.length === 0 && choices.length > options.length ? ` | and ${choices.length - options.length} more` : "";
  const hint =
    options.length > 0 ? `Pick one of: ${options.join(" | ")}${more}` : "It shows no options; type into it first.";
  return refuse(code, `${problem} ${JSON.stringify(wanted)}.`, hint, { options });
}

const textOf = (option: HTMLOptionElement): string => oneLine(option.label || option.text);

export function findOptions(key: string, wanted: string[]): number[] {
  const select = held(key) as HTMLSelectElement;
  if (wanted.length > 1 && !select.multiple)
    refuse("not_actionable", "This select takes one option.", "Give only one.");
  const shown = [...select.options].filter((option) => getComputedStyle(option).display !== "none");
  const choices = shown.map((option) => {
    const [text, group] = [textOf(option), option.closest("optgroup")?.label];
    return { option, text, value: option.value, aliases: group ? [`${oneLine(group)} > ${text}`] : [] };
  });
  return wanted.map((name) => {
    const { option, text } = matchChoice(choices, name);
    if (option.matches(":disabled")) refuse("not_actionable", `The option "${text}" is disabled.`, "Pick another.");
    return option.index;
  });
}

export async function pickOptions(key: string, indexes: number[]): Promise<string[]> {
  const select = held(key) as HTMLSelectElement;
  const chosen = (): string[] => [...select.selectedOptions].map(textOf);
  const before = chosen().join("\n");
  select.focus();
  if (select.multiple) for (const option of select.options) option.selected = indexes.includes(option.index);
  else select.selectedIndex = indexes[0] ?? -1;
  const wanted = chosen();
  if (wanted.join("\n") !== before) announceChange(select);
  await tick();
  if (chosen().join("\n") === wanted.join("\n")) return wanted;
  const value = select.multiple ? chosen() : (chosen()[0] ?? "");
  return refuse(
    "not_kept",
    `The page undid the choice; it holds ${JSON.stringify(value)}.`,
    "Take a snapshot to see why.",
    { value },
  );
}
