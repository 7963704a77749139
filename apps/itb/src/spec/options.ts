import * as z from "zod";
import { withTraits } from "./traits.ts";

/** Far below what a timer can hold. */
const LONGEST_WAIT_S = 1_000_000;
const LARGEST_SIDE_PX = 10_000;

export const flag = (description: string) => z.boolean().optional().describe(description);
export const text = (description: string) => z.string().optional().describe(description);
export const count = (description: string) => z.int().positive().optional().describe(description);
export const coordinate = (description: string) => z.number().optional().describe(description);
export const side = (description: string) => z.int().min(1).max(LARGEST_SIDE_PX).optional().describe(description);
export const seconds = (byDefault: number, description: string) =>
  withTraits(z.number().min(0).max(LONGEST_WAIT_S).default(byDefault).describe(description), {
    placeholder: "SECONDS",
  });
/** A program may give one item instead of a list. */
export const list = (description: string) =>
  z
    .preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string()).min(1))
    .describe(description);

/** An object whose keys are a page's names. `z.record` would silently drop the one called `__proto__`. */
export function byName<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>> {
  const plain = z.record(z.string().min(1), value);
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(plain, { io: "input" });
  const isValid = (given: unknown, context: z.RefinementCtx): void => {
    const dropped = Object.getOwnPropertyDescriptor(Object(given), "__proto__");
    const results = [plain.safeParse(given), dropped && value.safeParse(dropped.value)];
    for (const { message, path } of results.flatMap((result) => result?.error?.issues ?? []))
      context.addIssue({ code: "custom", message, path });
  };
  return z.any().superRefine(isValid).nonoptional().meta(jsonSchema);
}

/** A flag that may also be given a text. */
export const flagOrText = (description: string) => z.union([z.boolean(), z.string()]).optional().describe(description);

/** What a model gets unless it asks for more. A longer document would crowd out its context. */
export const FOR_DOCUMENT = { max_chars: 30_000 };
export const FOR_OUTLINE = { ...FOR_DOCUMENT, format: "outline" };

/** Every command on a session has it. */
export const tabOption = { tab: text("Work in the tab with this id, and leave the active one as it is") };

export const targetWord = (kind: "element" | "point") => ({
  target: z
    .string()
    .min(1)
    .optional()
    .describe(`An id, else X,Y${kind === "point" ? "" : " on the element"}, else a label`),
});

/** `max_tokens` becomes `max_chars` as the arguments are checked. */
export const capOptions = (what: string) => ({
  max_chars: count(`Cut ${what} at this length`),
  max_tokens: count(`Cut ${what} at about this many tokens`),
});

export const targetOptions = {
  id: text("The target's id, from a snapshot or the element's own"),
  label: text("The target's name or text"),
  selector: text("The target's CSS selector"),
  inside: text("Look for the target only inside the element with this id"),
  near: text("Of several matches, the one in the row, card or section with this text"),
  timeout: seconds(2, "How long to wait for the target"),
};

export const viewOptions = {
  format: z.enum(["xml", "outline", "json"]).default("xml").describe("The snapshot's format"),
  full: flag("The whole page, not only the viewport"),
  within: text("Only the content of this id or CSS selector"),
  diff: flag("Only what changed since the last snapshot"),
  graphics: flag("Add shapes that have a look but no words (experimental)"),
  frames: z.enum(["all"]).optional().describe("Read cross-origin frames too"),
  urls: flag("Add link targets"),
  ...capOptions("the snapshot"),
  no_wait_stable: flag("Do not wait for the page to come to rest"),
};

export const actionOptions = {
  snapshot: flag("Take a snapshot afterwards"),
  no_snapshot: flag("With --brief: leave out what changed"),
  ...viewOptions,
  wait_for: text("Afterwards, wait until this text shows"),
  load_timeout: seconds(30, "How long a navigation or download that it causes may take"),
  wait_timeout: seconds(10, "How long --wait-for waits"),
  stable_timeout: seconds(1, "How long the snapshot waits for the page to come to rest"),
};

export const loadOptions = { timeout: seconds(30, "How long the page may take to load") };

export const documentOptions = {
  selector: text("Only what this CSS selector matches"),
  format: z.enum(["markdown", "text", "html"]).default("markdown").describe("The document's format"),
  focus: list("Only the passages about these terms").optional(),
  ...capOptions("the document"),
};
