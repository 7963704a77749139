import { matchesDomain } from "@itb/fetch/policy";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";

const PLACEHOLDER = /\{\{secret:([^{}]*)\}\}/g;
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
/** A shorter password would turn up in every log by chance. */
const SHORTEST_PASSWORD = 4;
const MOST_PASSWORDS = 100;
/** A cut text that ends in this many of a secret's first characters is taken to hold it. */
const TELLING_START = 8;
/** Keys whose values are our own words, which a short secret must not garble. */
const OWN_KEYS = new Set(["status", "code", "kind", "tag", "session_id", "data", "mime_type"]);

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** One character as it is, and as a URL (also twice), JSON or XML escapes it. */
function spellings(character: string): string {
  if (/[A-Za-z\d]/.test(character)) return character;
  const anyCase = (digits: string): string =>
    digits.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const point = character.codePointAt(0) ?? 0;
  const units = character.split("").map((unit) => `\\\\u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, "0"))}`);
  const bytes = [...Buffer.from(character)].map((byte) => `%(?:25)?${anyCase(byte.toString(16).padStart(2, "0"))}`);
  const forms = [bytes.join(""), units.join(""), `&#0*${point};`, `&#[xX]0*${anyCase(point.toString(16))};`];
  if (ENTITIES[character]) forms.push(`&${ENTITIES[character]};`);
  // A snapshot folds white space.
  if (/\s/.test(character)) forms.push("\\+", "%2[bB]", "%0D%0A", "\\\\[nrt]", "\\s+", "(?<=\\s)");
  return `(?:${[...forms, `\\\\${literal(character)}`, literal(character)].join("|")})`;
}

function patternOf(value: string): RegExp {
  const parts = [...(value.trim() || value)].map(spellings);
  return new RegExp(parts.join(""), "g");
}

function replaceCutStart(text: string, value: string, placeholder: string): string {
  const at = value.length > TELLING_START ? text.lastIndexOf(value.slice(0, TELLING_START)) : -1;
  return at >= 0 && value.startsWith(text.slice(at).replace(/…$/, "")) ? text.slice(0, at) + placeholder : text;
}

/** Values that a session types but never prints. They live in the host's memory only. */
export class Secrets {
  #known: { value: string; pattern: RegExp; placeholder: string }[] = [];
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
    this.#known = [...this.#known, { value, pattern: patternOf(value), placeholder }].sort(
      (a, b) => b.value.length - a.value.length,
    );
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
    const hide = (text: string): string =>
      [...this.#passwords.values()].reduce((rest, pattern) => rest.replace(pattern, "••••"), text);
    return mapText(this.redact(value), hide);
  }

  #redactText(text: string): string {
    let parts = text.split(/(\{\{secret:[^{}]*\}\})/);
    for (const { value, pattern, placeholder } of this.#known) {
      // Every second part is a placeholder, which stays as it is.
      parts = parts.map((part, index) =>
        index % 2
          ? part
          : replaceCutStart(
              part.replace(pattern, () => placeholder),
              value,
              placeholder,
            ),
      );
      parts = parts.join("").split(/(\{\{secret:[^{}]*\}\})/);
    }
    return parts.join("");
  }
}

function mapText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapText(item, change)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, OWN_KEYS.has(key) ? item : mapText(item, change)]);
  return Object.fromEntries(entries) as T;
}
