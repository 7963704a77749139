import { randomUUID } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { domainsOf } from "../../core/policy/domains.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller, Rules } from "../../protocol/messages.ts";
import { sessionOptions } from "../../registry.ts";
import type { ArgsOf, Command } from "../../spec/command.ts";
import { actionOptions, flag, list, loadOptions } from "../../spec/options.ts";
import { openOptions } from "../../spec/session-options.ts";

/** The options of `start` that are about one call, not about how browsers are set up. */
const PER_CALL = { url: true, name: true, ...loadOptions, ...actionOptions };
const setUpOptions = Object.fromEntries(Object.entries(openOptions).filter(([key]) => !(key in PER_CALL))) as Omit<
  typeof openOptions,
  keyof typeof PER_CALL
>;

export const operatorOptions = {
  root: list("The folders whose files the model may reach; none by default").optional(),
  tools: list("Further tools to list, such as eval,query; or all").optional(),
  ...setUpOptions,
  ...(sessionOptions as object),
  block_domains: list("Never let a request go to these hosts").optional(),
  allow_private: flag("Let fetch reach loopback, private and link-local addresses"),
};

export type OperatorFlags = ArgsOf<typeof operatorOptions>;

/** These travel as rules, which the host enforces. */
const AS_RULES = new Set(["allow_domains", "block_domains", "downloads"]);
/** These limit nothing, so a call may choose others. */
const MERE_DEFAULTS = new Set(["width", "height", "idle_timeout"]);

const LOGINS = ["attach", "profile", "state", "pool", "http_auth", "header"];

/** Whether a session may begin signed in. */
export const hasLogins = (flags: OperatorFlags): boolean => LOGINS.some((key) => Reflect.get(flags, key) !== undefined);

function rootAt(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new ItbError("no_file", `There is no folder ${path}.`, "Give --root a folder that exists.");
}

export function rulesOf(flags: OperatorFlags, { cwd }: Caller): Rules {
  return {
    roots: flags.root?.map((root) => rootAt(resolve(cwd, root))) ?? [],
    boundSecrets: true,
    toolsOnly: true,
    owner: randomUUID(),
    allowDomains: domainsOf(flags.allow_domains),
    blockDomains: domainsOf(flags.block_domains),
    downloads: flags.downloads && resolve(cwd, flags.downloads),
  };
}

/** The operator's value for each option that this command has too. Throws `blocked` if the call asks for another. */
export function flagsFor(command: Command, given: Record<string, unknown>, flags: OperatorFlags): object {
  if (flags.proxy !== undefined && command.name === "search") {
    throw new ItbError(
      "unsupported",
      "search cannot use the operator's proxy.",
      "Open a search engine's page with start.",
    );
  }
  const applying = Object.entries(flags).filter(([key, value]) => {
    if (value === undefined || AS_RULES.has(key) || !(key in command.options)) return false;
    // An option of a session may share its name with a command's own, as --header does with route's.
    if (key in sessionOptions && command.kind !== "local") return false;
    if (given[key] === undefined || given[key] === value) return true;
    if (MERE_DEFAULTS.has(key)) return false;
    throw new ItbError("blocked", `The operator has set ${key} to ${value}.`, "Go on without it.");
  });
  return Object.fromEntries(applying);
}
