// The flow file. Page code imports its types alone, and so none of zod.
import * as z from "zod";
import { ItbError } from "../../../protocol/errors.ts";

export const FLOW_VERSION = 1;
export const MOST_STEPS = 10_000;

const words = z.string();
const texts = z.array(words);
const pair = z.tuple([z.number(), z.number()]);

const hints = z
  .strictObject({
    tag: words,
    named_by: z.enum(["text", "label", "aria", "placeholder", "title", "alt", "value", "caption"]),
    type: words.describe("An input's type"),
    id: words,
    test_id: words,
    field: words.describe("The name under which a form sends it"),
    href: words,
    own_href: z.boolean().describe("No twin led to that address"),
    icon: words.describe("The glyph, file or outline of its picture"),
    icon_classes: words,
    guess: words.describe("What a control with no name seems to be for"),
    look: words.describe("Its letters and colours, and whether it was ticked"),
    shape: words.describe("Its corners and padding"),
    nesting: words.describe("The tags around it, without div and span"),
    classes: words,
    landmark: words,
    before: words.describe("The words just before it"),
    after: words.describe("The words just after it"),
    beside: texts.describe("Words nearby that no twin had near it"),
    reach: z.int().describe("How many texts the box held in which its row, or else those words, stood"),
    row_part: z.boolean().describe("Its row's text is one part of a line, as in: 2 × Oak handle"),
    item: words.describe("A CSS selector for boxes such as its row"),
    path: words.describe("A CSS selector by position"),
    frames: texts.describe("A CSS selector for each frame around it, outermost first"),
    hidden: z.boolean().describe("It did not show, as a file input may not"),
    other_names: texts.describe("Like names that other elements had"),
    other_rows: texts.describe("The rows of its nearest twins"),
    twins: z.int().describe("How many other elements had its role and name"),
    apart: z.array(texts).describe("For each kind of twin, the signs that told the two apart. One of each must hold"),
    place: pair.describe("Which of how many it was, where nothing else told it from its twins"),
  })
  .partial();

const target = z
  .strictObject({
    role: words.min(1).describe("Its ARIA role, or text, or box"),
    name: words.optional(),
    row: texts.optional().describe("Texts that its row or card must have"),
    column: words.optional(),
    section: words.optional().describe("The heading above it"),
    at: pair.optional().describe("A point in it, in pixels from its corner"),
    hints: hints.optional().describe("Weaker signs. A target that is written by hand needs none"),
  })
  .meta({ id: "target" });

const effect = z
  .strictObject({
    url: words.describe("The address that it led to"),
    shows: texts.describe("Texts that appeared. One must, whatever its numbers"),
    hides: texts.describe("Texts that went. One must"),
    frames: texts.describe("The frames around those texts, as for a target"),
    changes: z.boolean().describe("Some text appeared or went"),
    checked: z.boolean().describe("The state in which it left its target"),
    sends: texts.describe("Requests that wrote, as METHOD and path. None may fail"),
    http_status: z.int().describe("The error status that the page had even then"),
    dialog: words.describe("The type of the native dialog that it opened"),
    tab: z.enum(["opened", "closed"]),
    download: z.boolean(),
  })
  .partial();

const step = z.strictObject({
  command: words.min(1),
  target: target.optional(),
  args: z.record(z.string(), z.unknown()).optional().describe("The command's other options, as in a step of do"),
  to: z.array(target).optional().describe("The stops of a drag"),
  effect: effect.optional(),
});

export const flowSchema = z
  .strictObject({
    $schema: words.optional(),
    format: z.literal("itb-flow"),
    version: z.literal(FLOW_VERSION),
    base_url: words.optional().describe("The site of the addresses that begin with /"),
    viewport: pair.optional().describe("The width and height of a replay's own session"),
    examples: z
      .record(words, words)
      .optional()
      .describe("What the variables were. Only an exported test falls back on them"),
    steps: z.array(step).min(1).max(MOST_STEPS),
  })
  .meta({ title: "An ITB flow", description: "In any text, {{NAME}} is a variable, and {{}} is two opening braces." });

export type Flow = z.output<typeof flowSchema>;
export type FlowStep = z.output<typeof step>;
export type Effect = z.output<typeof effect>;
export type FlowTarget = z.output<typeof target>;
export type Hints = z.output<typeof hints>;

/** Throws `bad_input` for a damaged file, and `unsupported` for a newer one. */
export function parseFlow(source: string, file: string): Flow {
  const damaged = (why: string): ItbError =>
    new ItbError("bad_input", `${file} is not a flow: ${why}`, "Mend it, or write it again with itb flow save.");
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(source);
  } catch (error) {
    throw damaged(source.trim() === "" ? "it is empty." : `${(error as Error).message}.`);
  }
  if (json?.format !== "itb-flow") throw damaged('it lacks "format": "itb-flow".');
  if (typeof json.version === "number" && json.version > FLOW_VERSION) {
    const message = `${file} is a flow of version ${json.version}, and this itb reads version ${FLOW_VERSION}.`;
    throw new ItbError("unsupported", message, "Upgrade itb.");
  }
  const { data, error } = flowSchema.safeParse(json);
  if (data) return data;
  throw damaged(`at ${z.core.toDotPath(error.issues[0]?.path ?? []) || "its top"}: ${error.issues[0]?.message}.`);
}

/** JSON in which what a person reads has lines of its own, and each target's hints take one. */
export function printFlow(flow: Flow): string {
  const print = (value: unknown, indent: string, key: string): string => {
    const isFlat =
      typeof value !== "object" || value === null || /^(hints|examples|args|effect|row|at|viewport)$/.test(key);
    if (isFlat) return JSON.stringify(value);
    const inner = `${indent}  `;
    const lines = Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([name, item]) => inner + (Array.isArray(value) ? "" : `"${name}": `) + print(item, inner, name));
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
  };
  return `${print(flow, "", "")}\n`;
}

/** Such as: button "Archive" in the row "report.pdf". */
export function inWords({ role, name, row, section, hints }: FlowTarget): string {
  const called = name ?? hints?.guess;
  const where = row?.length
    ? ` in the row "${row.join(" | ")}"`
    : section && (hints?.twins || !called)
      ? ` under "${section}"`
      : "";
  return `${role}${called ? ` "${called}"` : ""}${where}`;
}
