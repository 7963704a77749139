// A described target with variables in it, and the same with their values.
import type { Sought } from "./healing/fit.ts";
import { partsOfLine } from "./healing/wording.ts";
import type { FlowTarget, Hints } from "./model/format.ts";
import { fillIn, hasSecret, hasVariable, mapTexts, toTemplate, type Values } from "./model/variables.ts";
import type { Described } from "./page/describe.ts";

/** Keys whose texts are a page's words. The others hold markup, where a value would only match by chance. */
const WORDS = /^(name|row|column|section|before|after|beside|href)$/;
/** The signs that are the same for each row of a list. */
const SHARED = /^=?(landmark|nesting|section|column|icon)$/;
/** A value as short as a quantity stands for a target's words only if it is all of them. */
const SHORT = 2;

const isVariable = (template: string): boolean => /^\{\{[^{}]+\}\}$/.test(template) && hasVariable(template);

const differOnlyInNumbers = (a: string, b: string): boolean => a.replace(/\d+/g, "0") === b.replace(/\d+/g, "0");

function templateOf(text: string, key: string, values: Values): string {
  const fitting = [...values].filter(([, value]) => WORDS.test(key) && (value.length > SHORT || value === text));
  return toTemplate(text, new Map(fitting), key === "href" ? "address" : "words");
}

/** A target that a variable chooses keeps only the signs that it shares with the others that could be chosen. */
export function toTemplateTarget({ target, keys }: Described, values: Values): FlowTarget {
  const template = mapTexts(target, (text, key) => templateOf(text, key, values));
  const hints: Hints = template.hints ?? {};
  const chosenRow = keys.map((key) => templateOf(key, "row", values)).filter(hasVariable);
  const isNameChosen = hasVariable(template.name);
  // A variable may be in every row, as a user's own name is. Only one that tells this row apart chooses it.
  if (template.row && chosenRow.length > 0 && !(isNameChosen && !hints.twins)) {
    // The rest of a line with the value in it may be that row's own.
    const [whole, part] = [chosenRow.find(isVariable), chosenRow.flatMap(partsOfLine).find(isVariable)];
    const inKey = template.row.filter(hasVariable);
    template.row = inKey.length > 1 ? inKey : [whole ?? part ?? (chosenRow[0] as string)];
    hints.row_part = (inKey.length <= 1 && !whole && !!part) || undefined;
  } else if (isNameChosen && !hints.twins) template.row = undefined;
  if (!isNameChosen && !hasVariable(template.row)) return template;
  const {
    id,
    test_id,
    href,
    own_href,
    before,
    after,
    beside,
    path,
    look,
    shape,
    place,
    reach,
    other_names,
    apart,
    field,
    ...shared
  } = hints;
  const kinds = apart?.map((signs) => signs.filter((sign) => SHARED.test(sign))).filter((signs) => signs.length > 0);
  const unlessOwn = (value: string | undefined): string | undefined =>
    isNameChosen || /\d|=/.test(value ?? "") ? undefined : value;
  return {
    ...template,
    hints: {
      ...shared,
      test_id: unlessOwn(test_id),
      field: unlessOwn(field),
      // Another row may count something else in its name.
      other_names: isNameChosen
        ? undefined
        : other_names?.filter((other) => !differOnlyInNumbers(other, template.name ?? "")),
      apart: kinds?.length ? kinds : undefined,
      // Twins in one row keep their order in every row.
      place: template.row && !isNameChosen ? place : undefined,
    },
  };
}

export function toSought(template: FlowTarget, values: Values, env: Record<string, string>): Sought {
  const withSecrets = (text: string): string =>
    hasSecret(text)
      ? text.replace(/\{\{secret:([^{}]*)\}\}/g, (whole, name) => env[`ITB_SECRET_${name}`] ?? whole)
      : text;
  const target = mapTexts(template, (text, key) => fillIn(withSecrets(text), values, key === "href"));
  return { ...target, isNameGiven: hasVariable(template.name), isRowGiven: hasVariable(template.row) };
}
