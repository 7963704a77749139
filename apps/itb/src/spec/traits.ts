import type * as z from "zod";

/** What an option declares beyond its type. */
export interface OptionTraits {
  /** A model may not set it. */
  operatorOnly?: boolean;
  /** On the command line, `-` stands for standard input. */
  stdin?: boolean;
  /** On the command line, `@FILE` stands for that file's text. */
  atFile?: boolean;
  /** On the command line it is steps: command lines or JSON, from words, `@FILE` or standard input. */
  steps?: boolean;
  /** The empty text is a value. For any other option, a model means by it that it is unused. */
  mayBeEmpty?: boolean;
  /** The word that stands for its value in help, such as SECONDS. */
  placeholder?: string;
}

const declared = new WeakMap<z.core.$ZodType, OptionTraits>();

/** Call it last, since each of zod's methods makes a new schema. */
export function withTraits<Schema extends z.ZodType>(schema: Schema, traits: OptionTraits): Schema {
  const own = schema.clone();
  declared.set(own, { ...declared.get(schema), ...traits });
  return own;
}

export const operator = <Schema extends z.ZodType>(schema: Schema): Schema =>
  withTraits(schema, { operatorOnly: true });

export function traitsOf(schema: z.core.$ZodType | undefined): OptionTraits {
  return (schema && declared.get(schema)) ?? {};
}
