import { matchesDomain } from "@itb/fetch/policy";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { PartFinder, patternOf } from "./masking.ts";

const PLACEHOLDER = /\{\{secret:([^{}]*)\}\}/g;
/** A shorter password would turn up in every log by chance. */
const SHORTEST_PASSWORD = 4;
const MOST_PASSWORDS = 100;
/** Where a page's value cannot stand: an event's kind and a node's tag, which a short secret must not garble. */
const OWN_WORDS = new Set(
  `dialog announcement invalid navigation tab download page_error blocked prompt request_failed
  viewport text interactive image said`.split(/\s+/),
);

interface Known {
  value: string;
  pattern: RegExp;
  parts: PartFinder;
  placeholder: string;
}

/** Values that a session types but never prints. They live in the host's memory only. */
export class Secrets {
  #known: Known[] = [];
  readonly #passwords = new Map<string, RegExp>();

  /** Throws `usage` for a placeholder whose variable is not set, and `blocked` for one that the rules refuse. */
  static check(text: string, { env, rules }: Caller): void {
    for (const [, name] of text.matchAll(PLACEHOLDER)) {
      const variable = `ITB_SECRET_${name}`;
      if (!env[variable])
        throw new ItbError("usage", `${variable} is not set.`, "Set it, or pass --literal to type the braces.");
      if (rules?.boundSecrets && !env[`${variable}_DOMAINS`]) {
        throw new ItbError(
          "blocked",
          `${variable}_DOMAINS is not set.`,
          "The operator must list the hosts that may receive it.",
        );
      }
    }
  }

  /** The text with its secrets filled in, for a field in a document of this host. */
  reveal(text: string, host: string, caller: Caller): string {
    Secrets.check(text, caller);
    return text.replace(PLACEHOLDER, (placeholder, name: string) => {
      const value = caller.env[`ITB_SECRET_${name}`] ?? "";
      const domains = caller.env[`ITB_SECRET_${name}_DOMAINS`]?.split(/[\s,]+/).filter(Boolean);
      if (domains && !(host && matchesDomain(host, domains))) {
        const message = `The secret ${name} may not go to ${host || "a page without a host"}.`;
        throw new ItbError("blocked", message, `It goes only to: ${domains.join(", ")}`);
      }
      this.#learn(value, placeholder);
      return value;
    });
  }

  /** Masks the secrets of a text that is yet to be typed, or that is sent in another way. */
  expect(text: string, { env }: Caller): void {
    for (const [placeholder, name] of text.matchAll(PLACEHOLDER)) {
      const value = env[`ITB_SECRET_${name}`];
      if (value) this.#learn(value, placeholder);
    }
  }

  /** Masks, in every report, what the agent was never given: a password that the person has typed. */
  hide(value: string): void {
    if (value.length >= SHORTEST_PASSWORD) this.#learn(value, "••••");
  }

  /** A field may cut a secret short or put it in a mask's shape. What it made of one is hidden too. */
  noteHeld(held: string): void {
    const essence = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const rest = this.#known.reduce((text, { pattern }) => text.replace(pattern, ""), held);
    const source = this.#known.find(({ value }) => {
      const start = essence(value).slice(0, SHORTEST_PASSWORD);
      return start.length === SHORTEST_PASSWORD && essence(rest).includes(start);
    });
    if (source) this.#learn(held, source.placeholder);
  }

  #learn(value: string, placeholder: string): void {
    if (this.#known.some((known) => known.value === value)) return;
    // Longest first, so that one secret inside another does not split it.
    this.#known = [
      ...this.#known,
      { value, pattern: patternOf(value), parts: new PartFinder(value), placeholder },
    ].sort((a, b) => b.value.length - a.value.length);
  }

  notePassword(password: string): void {
    if (password.length < SHORTEST_PASSWORD) return;
    this.#passwords.set(password, patternOf(password));
    if (this.#passwords.size > MOST_PASSWORDS) this.#passwords.delete(this.#passwords.keys().next().value ?? "");
  }

  inherit(source: Secrets): void {
    this.#known = [...source.#known];
    for (const [password, pattern] of source.#passwords) this.#passwords.set(password, pattern);
  }

  /** A copy of any JSON value, with a placeholder wherever a secret stood. */
  redact<T>(value: T): T {
    return this.#known.length === 0 ? value : mapText(value, (text) => this.#redactText(text));
  }

  /** For logs, where typed passwords must not show either. */
  redactLog<T>(value: T): T {
    if (this.#passwords.size === 0) return this.redact(value);
    const hide = (text: string): string =>
      [...this.#passwords.values()].reduce((rest, pattern) => rest.replace(pattern, "••••"), text);
    return mapText(this.redact(value), hide);
  }

  #redactText(text: string): string {
    // Every second piece is a placeholder, which stays as it is.
    const outside = (whole: string, change: (piece: string) => string): string =>
      whole
        .split(/(\{\{secret:[^{}]*\}\})/)
        .map((piece, index) => (index % 2 ? piece : change(piece)))
        .join("");
    let masked = text;
    for (const { pattern, placeholder } of this.#known)
      masked = outside(masked, (piece) => piece.replace(pattern, () => placeholder));
    for (const { parts, placeholder } of this.#known)
      masked = outside(masked, (piece) => parts.replace(piece, placeholder));
    return masked;
  }
}

function mapText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  // A script may hand a code back as a number. One of a few digits is more likely a size.
  if (typeof value === "number" && Math.abs(value) >= 1000 && Number.isInteger(value)) {
    const changed = change(String(value));
    return /^(\{\{secret:[^{}]*\}\}|•+)$/.test(changed) ? (changed as T) : value;
  }
  if (Array.isArray(value)) return value.map((item) => mapText(item, change)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    const isOwn = (key === "kind" || key === "tag") && OWN_WORDS.has(item);
    // Our own keys are plain words; one that a page has made may be the secret.
    return [/^[a-z_-]{1,16}$/.test(key) ? key : change(key), isOwn ? item : mapText(item, change)];
  });
  return Object.fromEntries(entries) as T;
}
