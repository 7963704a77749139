import { checkDomainPattern, matchesDomain } from "@itb/fetch/policy";
import { usage } from "../../spec/arguments.ts";
import { VERDICTS, type Verdict } from "./options.ts";

export interface SignInRule {
  pattern: string;
  verdict: Verdict;
}

export function parseSignInRules(words: string[]): SignInRule[] {
  return words
    .flatMap((word) => word.split(","))
    .map((word) => {
      const [pattern = "", given, more] = word.split("=").map((part) => part.trim().toLowerCase());
      const verdict = VERDICTS.find((known) => known === given);
      if (!verdict || more !== undefined)
        throw usage(`--sign-in takes HOST=allow, HOST=ask or HOST=deny, not ${JSON.stringify(word)}.`, "start");
      if (pattern !== "*") checkDomainPattern(pattern);
      return { pattern, verdict };
    });
}

const precision = ({ pattern }: SignInRule): number =>
  pattern.startsWith("*") ? pattern.length : Number.MAX_SAFE_INTEGER;
const strictness = ({ verdict }: SignInRule): number => VERDICTS.indexOf(verdict);

/** The rule that names the host most exactly decides, and of two alike the stricter. With none, it is allowed. */
export function verdictFor(host: string, rules: SignInRule[]): Verdict {
  const fitting = rules.filter(({ pattern }) => pattern === "*" || matchesDomain(host, [pattern]));
  return fitting.sort((a, b) => precision(b) - precision(a) || strictness(b) - strictness(a))[0]?.verdict ?? "allow";
}
