import * as z from "zod";
import type { ArgsOf } from "../../spec/command.ts";
import { list } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";

export const VERDICTS = ["allow", "ask", "deny"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const DEFAULT_APPROVAL_S = 120;

export const ruleOptions = {
  writes: operator(z.enum(VERDICTS).optional().describe("Whether requests other than GET, HEAD and OPTIONS may leave")),
  allow_writes: operator(list("Addresses that --writes leaves alone, as globs").optional()),
  sign_in: operator(
    list("HOST=allow|ask|deny, for passwords, secrets and providers' buttons; * is any host").optional(),
  ),
  approval_timeout: operator(
    z
      .number()
      .positive()
      .max(86_400)
      .optional()
      .describe(`How many seconds the person has to approve (${DEFAULT_APPROVAL_S})`),
  ),
};

export type RuleOptions = ArgsOf<typeof ruleOptions>;
