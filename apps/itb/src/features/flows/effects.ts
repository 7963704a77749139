// A step's effect: which of its outcomes a flow keeps, and whether another run has had them.
import { isAlike } from "./healing/wording.ts";
import { compareAddresses } from "./model/addresses.ts";
import type { Effect } from "./model/format.ts";
import { hasSecret, hasVariable } from "./model/variables.ts";
import type { Outcome } from "./observing.ts";
import type { NewText } from "./page/changes.ts";
import type { RecordedStep } from "./recorded-step.ts";

export interface Templater {
  text(text: string): string;
  address(url: string): string;
  /** Other values will show other data. */
  hasValues: boolean;
}

const MOST_TEXTS = 3;

const isOnlyValues = (text: string): boolean => hasVariable(text) && !/\p{L}/u.test(text.replace(/\{\{.*?\}\}/g, ""));
const withoutQuery = (url: string): string => url.replace(/\?[^#]*/, "");
const isFailure = (status: number | undefined): boolean => status !== undefined && status >= 400;
const arrivalIn = ({ said }: Outcome): number | undefined =>
  said.findLast(({ kind }) => kind === "navigation")?.http_status;

/** The new texts that any run of the step should bring, the surest first. */
function tellingTexts(step: RecordedStep, late: NewText[], as: Templater): NewText[] {
  const { appeared, isNewDocument, writes } = step.outcome;
  const seen = new Set(isNewDocument ? step.earlier.map(({ text }) => text) : []);
  const all = [
    ...appeared,
    ...(appeared.length > 0 || writes.length > 0 ? late.filter(({ kind }) => kind !== "row") : []),
  ]
    .filter(({ text, kind }) => kind === "message" || !seen.has(text))
    .map((each) => ({ ...each, text: as.text(each.text) }))
    .filter(({ text }) => !hasSecret(text) && !text.includes("••"));
  const ofKind = (wanted: string): NewText[] => all.filter(({ kind }) => kind === wanted);
  // "{{query}} hinge" may be one of a search's results, which another query will not have.
  const isAboutValues = ({ text, kind }: NewText): boolean =>
    isOnlyValues(text) || (hasVariable(text) && writes.length > 0 && kind !== "row");
  const sure = [...ofKind("message"), ...all.filter(isAboutValues)];
  if (isNewDocument)
    return sure.length > 0 ? [...sure.slice(0, MOST_TEXTS - 1), ...ofKind("heading")] : ofKind("heading");
  if (sure.length > 0 || (as.hasValues && writes.length === 0)) return sure;
  return [...ofKind("heading"), ...ofKind("text"), ...(as.hasValues ? [] : ofKind("row"))];
}

/** `late` appeared after the step had ended. */
export function effectOf(step: RecordedStep, late: NewText[], as: Templater): Effect | undefined {
  const { outcome } = step;
  const { said, appeared, gone, isNewDocument, writes } = outcome;
  const status = arrivalIn(outcome);
  const effect: Effect = {
    dialog: said.findLast(({ kind, type }) => kind === "dialog" && /^(confirm|prompt)$/.test(type ?? ""))?.type,
    tab: step.kind === "moves" ? undefined : said.findLast(({ kind }) => kind === "tab")?.event,
    download: said.some(({ kind }) => kind === "download") || undefined,
    http_status: isFailure(status) ? status : undefined,
  };
  const isInPage = (step.kind === "presses" || step.kind === "sets") && effect.tab !== "closed";
  if (
    isInPage &&
    (isNewDocument || compareAddresses(step.url, outcome.url) !== "same") &&
    /^(https?|file):/.test(outcome.url)
  )
    effect.url = as.address(withoutQuery(outcome.url));
  if (isInPage && step.kind === "presses") {
    const texts = tellingTexts(step, late, as);
    const shows = texts.filter(({ frames }) => String(frames) === String(texts[0]?.frames)).map(({ text }) => text);
    const hides = gone
      .map(as.text)
      .filter((text) => !hasSecret(text) && !text.includes("••") && (!as.hasValues || isOnlyValues(text)));
    const sends = writes
      .filter((request) => !isFailure(request.status) && !request.error)
      .map(({ method, url }) => `${method} ${as.address(withoutQuery(url))}`);
    const few = (list: string[]): string[] | undefined =>
      list.length > 0 ? [...new Set(list)].slice(0, MOST_TEXTS) : undefined;
    effect.checked = outcome.checked;
    effect.shows = few(shows);
    effect.frames = texts[0]?.frames;
    if (!effect.shows && !effect.url && effect.checked === undefined) {
      effect.hides = few(hides);
      effect.changes = (!effect.hides && appeared.length + gone.length > 0) || undefined;
    }
    effect.sends = few(sends);
  }
  return Object.values(effect).some((value) => value !== undefined) ? effect : undefined;
}

const withoutNumbers = (text: string): string => text.replace(/\d[\d.,:]*/g, "0");
const says = (wanted: string, text: string): boolean => isAlike(withoutNumbers(wanted), withoutNumbers(text));
const quoted = (texts: string[]): string => texts.map((text) => JSON.stringify(text)).join(" or ");

/** What waiting cannot mend. `sends` has whole addresses. */
export function failureIn(effect: Effect, outcome: Outcome): string | undefined {
  const status = arrivalIn(outcome);
  if (isFailure(status) && status !== effect.http_status) return `the page answered ${status}`;
  const failed = outcome.writes.find(
    ({ method, url, status }) =>
      isFailure(status) &&
      effect.sends?.some(
        (sent) => sent.startsWith(`${method} `) && compareAddresses(sent.slice(method.length + 1), url),
      ),
  );
  return failed && `${failed.method} ${failed.url} answered ${failed.status}`;
}

/** What is still missing of an effect. `isShowing`: one of its texts shows to the letter, though it may not be new. */
export function lackIn(effect: Effect, outcome: Outcome, isShowing: boolean): string | undefined {
  const { url, shows, hides, sends, checked, dialog, tab } = effect;
  const { appeared, gone, said } = outcome;
  if (dialog && !said.some(({ kind }) => kind === "dialog")) return `no ${dialog} dialog opened`;
  if (tab && !said.some(({ event }) => event === tab)) return `no tab ${tab}`;
  if (effect.download && !said.some(({ kind }) => kind === "download")) return "nothing was downloaded";
  if (checked !== undefined && outcome.checked === !checked)
    return `the target is ${checked ? "not" : "still"} checked`;
  // A page that has moved on, or draws a box in another way, need not show the same words for a tick.
  if (checked !== undefined && !sends && (outcome.checked === checked || appeared.length + gone.length > 0))
    return undefined;

  const hasShown =
    isShowing || shows?.some((wanted) => appeared.some(({ text, part }) => says(wanted, text) || says(wanted, part)));
  if (url !== undefined) {
    if (!compareAddresses(url, outcome.url))
      return hasShown ? undefined : `the address is ${outcome.url}, and not ${url}`;
    // A form's answer has the same address whether it was taken or refused.
    if (!sends?.some((sent) => compareAddresses(sent.replace(/^\S+ /, ""), url))) return undefined;
  }
  if (shows && !hasShown) return `${quoted(shows)} did not appear`;
  if (hides && !hides.some((wanted) => gone.some((text) => says(wanted, text)))) return `${quoted(hides)} did not go`;
  if (effect.changes && appeared.length + gone.length === 0) return "the page did not change";
  if (sends && !shows && !hides && !effect.changes && outcome.writes.length === 0) return `${sends[0]} was not sent`;
  return undefined;
}
