import type { Declaration, DeclarationBlock, Declarations } from "./declarations.ts";
import { DEFAULT_FONT_SIZE } from "./lengths.ts";
import { INITIAL_VALUES, isCustom, isInherited } from "./properties.ts";
import { longhandValue } from "./shorthands.ts";
import { replaceCalls } from "./syntax.ts";
import { blockify, computeValue } from "./values.ts";

/** One block's declarations at their place in the cascade. */
export interface Tier {
  declarations: Declarations;
  important: boolean;
  userAgent: boolean;
  /** Equal for the tiers that `revert-layer` skips together. */
  layer: string;
}

export interface StyleContext {
  /** The page has scripts, which will not run. */
  scripted: boolean;
  isValid(property: string, value: string): boolean;
  endingOf(animation: string): DeclarationBlock | undefined;
}

const KEYWORD = /^(inherit|initial|unset|revert|revert-layer)$/i;
const ANIMATABLE =
  /^(opacity|visibility|transform|scale|translate|margin-(left|top)|clip-path|(max-)?(width|height)|left|top)$/;
const HAS_VARIABLE = /var\(/i;
/** Bound variables that refer to each other, in a long chain or many times over. */
const [MAX_EXPANSION, MAX_CHAIN] = [100_000, 200];
const [SMALLEST_PLAIN_REMS, SCALED_ROOT_SIZE] = [0.4, 100];
let chain = 0;

/** The values of an element, each worked out when first asked for. Elements with the same rules and parent style share one. */
export class ComputedStyle {
  /** The styles of child elements, by the rules that they match. */
  children: Map<string, ComputedStyle> | undefined;
  readonly #parent: ComputedStyle | undefined;
  readonly #root: ComputedStyle;
  /** It is the style of `html` or `body`. */
  readonly #isPage: boolean;
  readonly #tiers: Tier[];
  readonly #context: StyleContext;
  /** Undefined is the value of a custom property that is not set. */
  readonly #values = new Map<string, string | undefined>();

  /** The strongest tier comes first. */
  constructor(parent: ComputedStyle | undefined, tiers: Tier[], context: StyleContext, isPage: boolean) {
    this.#root = parent ? parent.#root : this;
    this.#isPage = isPage;
    this.#parent = parent;
    this.#tiers = tiers;
    this.#context = context;
  }

  get(property: string): string | undefined {
    const known = this.#values.get(property);
    if (known !== undefined || this.#values.has(property)) return known;
    if (!isInherited(property) && property !== "display" && !this.#mayDeclare(property))
      return INITIAL_VALUES.get(property);
    // From the top down, since a page may be nested deeper than calls can be.
    const pending: ComputedStyle[] = [this];
    for (let at = isInherited(property) && this.#parent; at && !at.#values.has(property); at = at.#parent)
      pending.push(at);
    for (const style of pending.reverse()) {
      style.#values.set(property, undefined);
      style.#values.set(property, style.#adjust(property, style.#revealed(property, style.#compute(property))));
    }
    return this.#values.get(property);
  }

  #mayDeclare(property: string): boolean {
    for (const { declarations } of this.#tiers)
      if (declarations.has(property) || declarations.has("animation-name")) return true;
    return false;
  }

  #compute(property: string): string | undefined {
    const value = this.#cascade(property) ?? "unset";
    const inherits = value === "inherit" || (value === "unset" && isInherited(property));
    if (this.#parent && (inherits || (property === "color" && value === "currentcolor")))
      return this.#parent.get(property);
    if (KEYWORD.test(value)) return INITIAL_VALUES.get(property);
    if (isCustom(property)) return value;
    if (property === "font-size" && /^[\d.]+rem$/.test(value))
      return `${this.#pixelsInRems(Number.parseFloat(value))}px`;
    const sized = property === "font-size" ? this.#parent : this;
    return computeValue(property, value, () => Number.parseFloat(sized?.get("font-size") ?? `${DEFAULT_FONT_SIZE}`));
  }

  #pixelsInRems(rems: number): number {
    const root = this.#root === this ? DEFAULT_FONT_SIZE : Number.parseFloat(this.#root.get("font-size") ?? "");
    // Pages that scale with the screen give the root about 100 pixels, by a script or a formula.
    const mayBeScaled = root === DEFAULT_FONT_SIZE && (this.#context.scripted || this.#root.#mayDeclare("font-size"));
    return rems * (mayBeScaled && rems < SMALLEST_PLAIN_REMS ? SCALED_ROOT_SIZE : root);
  }

  /** A page that hides all of itself does so only until a script has run. */
  #revealed(property: string, value: string | undefined): string | undefined {
    if (!this.#isPage) return value;
    if (property === "display") return value === "none" ? "block" : value;
    // Unlike the others, a child can undo this one; so without a script it may be meant.
    const isVeil = property === "visibility" ? this.#context.scripted : /^(opacity|content-visibility)$/.test(property);
    return isVeil ? INITIAL_VALUES.get(property) : value;
  }

  /** Where one property's value follows from others. */
  #adjust(property: string, value: string | undefined): string | undefined {
    if (property !== "display" || !value) return value;
    let box = this.#parent;
    while (box?.get("display") === "contents") box = box.#parent;
    const isOutOfFlow = this.get("float") !== "none" || /absolute|fixed/.test(this.get("position") ?? "");
    return isOutOfFlow || !box || /flex|grid/.test(box.get("display") ?? "") ? blockify(value) : value;
  }

  #cascade(property: string): string | undefined {
    let reverted: ((tier: Tier) => boolean) | undefined;
    const animated = ANIMATABLE.test(property) ? this.#animated(property) : undefined;
    for (const tier of this.#tiers) {
      if (animated && !tier.important) break;
      const declaration = tier.declarations.get(property);
      if (!declaration || reverted?.(tier)) continue;
      const value = this.#valueOf(property, declaration);
      if (value === "revert") reverted = ({ userAgent }) => !userAgent;
      else if (value === "revert-layer") reverted = ({ layer }) => layer === tier.layer;
      else if (value !== undefined) return value;
    }
    return animated;
  }

  /** Pages often declare text invisible and then fade it in: what counts is where a lasting animation ends. */
  #animated(property: string): string | undefined {
    const names = this.get("animation-name");
    if (!names || names === "none") return undefined;
    const endings = names.split(",").map((name) => this.#context.endingOf(name.trim())?.normal?.get(property));
    const ending = endings.findLast(Boolean);
    if (!ending) return undefined;
    // What blinks or slides for ever shows some of the time.
    if (this.get("animation-iteration-count")?.includes("infinite")) return "unset";
    return /forwards|both/.test(this.get("animation-fill-mode") ?? "") ? this.#valueOf(property, ending) : undefined;
  }

  /** Nothing if the declaration and its fallbacks are all invalid. */
  #valueOf(longhand: string, declaration: Declaration): string | undefined {
    for (let at: Declaration | undefined = declaration; at; at = at.fallback) {
      const hasVariable = HAS_VARIABLE.test(at.value);
      const written = hasVariable ? this.#substitute(at.value)?.trim() : at.value;
      if (written === undefined) return isCustom(longhand) ? "initial" : "unset";
      if (KEYWORD.test(written)) return written.toLowerCase();
      if (isCustom(longhand)) return written;
      const value = longhand === "content" ? written : written.toLowerCase();
      if (this.#context.isValid(at.property, value)) return longhandValue(longhand, at.property, value);
      if (hasVariable) return "unset";
    }
    return undefined;
  }

  #substitute(value: string): string | undefined {
    if (chain >= MAX_CHAIN) return undefined;
    chain++;
    try {
      const result = replaceCalls(value, "var", (inside) => {
        const [, name = "", fallback] = /^([^,]*)(?:,(.*))?$/s.exec(inside) ?? [];
        const variable = isCustom(name.trim()) ? this.get(name.trim()) : undefined;
        return variable ?? (fallback === undefined ? undefined : this.#substitute(fallback));
      });
      return result !== undefined && result.length <= MAX_EXPANSION ? result : undefined;
    } finally {
      chain--;
    }
  }
}
