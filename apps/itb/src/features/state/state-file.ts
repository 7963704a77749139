import { readFile } from "node:fs/promises";
import type { Cookie, StorageState } from "@itb/driver";
import * as z from "zod";
import { inputFile } from "../../core/policy/files.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";

function schema(): z.ZodType<StorageState> {
  const webAddress = z.url({ protocol: /^https?$/ });
  const cookie = z
    .object({
      name: z.string(),
      value: z.string(),
      url: webAddress.optional(),
      domain: z.string().min(1).optional(),
      path: z.string().optional(),
      expires: z.number().default(-1),
      httpOnly: z.boolean().default(false),
      secure: z.boolean().optional(),
      sameSite: z.enum(["Strict", "Lax", "None"]).optional(),
      partitionKey: z.string().optional(),
      _crHasCrossSiteAncestor: z.boolean().optional(),
    })
    .refine(({ url, domain }) => url ?? domain, "a cookie needs a domain or a url")
    .transform(({ url, domain, path, secure, sameSite, ...rest }) => ({
      ...rest,
      sameSite: sameSite ?? "Lax",
      sameSiteUnset: sameSite === undefined,
      domain: domain ?? new URL(url ?? "").hostname,
      path: path ?? (url ? new URL(".", url).pathname : "/"),
      secure: secure ?? url?.startsWith("https:") ?? false,
    }));
  const keyed = { name: z.string(), keyPath: z.string().optional(), keyPathArray: z.array(z.string()).optional() };
  const no = z.boolean().default(false);
  const store = z.object({
    ...keyed,
    autoIncrement: no,
    records: z.array(z.looseObject({})).default([]),
    indexes: z.array(z.object({ ...keyed, multiEntry: no, unique: no })).default([]),
  });
  const origin = z.object({
    origin: z.string().transform((text) => (/^https?:/.test(text) && URL.canParse(text) ? new URL(text).origin : text)),
    localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
    opfs: z.array(z.unknown()).optional(),
    indexedDB: z.array(z.object({ name: z.string(), version: z.int().min(1), stores: z.array(store) })).optional(),
  });
  return z
    .object({ cookies: z.array(cookie).optional(), origins: z.array(origin).optional() })
    .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither "cookies" nor "origins"')
    .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));
}

/** A cookie whose site named no rule has no `sameSite`, which Playwright too takes for that. */
export function writtenCookie({ sameSiteUnset, sameSite, ...cookie }: Cookie): Partial<Cookie> {
  return sameSiteUnset ? cookie : { ...cookie, sameSite };
}

export function stateText({ cookies, origins }: StorageState): string {
  return `${JSON.stringify({ cookies: cookies.map(writtenCookie), origins }, null, 2)}\n`;
}

/** Reads a file in Playwright's `storageState` format. No error quotes its content. */
export async function readState({ cwd, env }: Caller, file: string): Promise<StorageState> {
  // Only an operator can name one, so the folders that a model may reach do not limit it.
  const path = inputFile({ cwd, env }, file);
  const text = await readFile(path, "utf8");
  const bad = (why: string): ItbError =>
    new ItbError("bad_input", `${path} is no saved state: ${why}.`, "Write one with: itb state SESSION save FILE");
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw bad("it is not valid JSON");
  }
  const { data, error } = schema().safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw bad([issue?.path.join("."), issue?.message].filter(Boolean).join(": "));
}
