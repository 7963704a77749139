/** Pages are read as on ITB's default screen. */
export const SCREEN = { width: 1024, height: 800 };

const KEYWORDS: Record<string, string> = {
  orientation: "landscape",
  hover: "hover",
  "any-hover": "hover",
  pointer: "fine",
  "any-pointer": "fine",
  "prefers-color-scheme": "light",
  "prefers-reduced-motion": "no-preference",
  "forced-colors": "none",
  scripting: "enabled",
};
const PIXELS: Record<string, number> = {
  "": 1,
  px: 1,
  em: 16,
  rem: 16,
  pt: 4 / 3,
  in: 96,
  cm: 37.8,
  mm: 3.78,
  vw: SCREEN.width / 100,
  vh: SCREEN.height / 100,
};

/** A length in pixels. NaN, which compares with nothing, where only a layout could tell. */
export function pixels(value: string | undefined): number {
  const [, amount, unit = ""] = /^([-+]?[\d.]+(?:e\d+)?)([a-z]*|%)$/.exec(value ?? "") ?? [];
  return Number(amount) === 0 ? 0 : Number(amount) * (PIXELS[unit] ?? Number.NaN);
}

function featureHolds(feature: string): boolean {
  const [name = "", value] = feature.split(":").map((part) => part.trim());
  const [, bound, side] = /^(?:(min|max)-)?(?:device-)?(width|height)$/.exec(name) ?? [];
  if (side && value) return featureHolds(`${side}${{ min: ">=", max: "<=" }[bound ?? ""] ?? "="}${value}`);
  if (value) return KEYWORDS[name] === value;
  const parts = feature.split(/([<>]=?|=)/).map((part) => part.trim());
  if (parts.length < 3) return name in KEYWORDS && !/^no/.test(KEYWORDS[name] ?? "");
  const size = (part = ""): number => (part === "width" || part === "height" ? SCREEN[part] : pixels(part));
  return parts.every((operator, index) => {
    if (index % 2 === 0) return true;
    const difference = size(parts[index - 1]) - size(parts[index + 1]);
    return operator.includes(difference < 0 ? "<" : difference > 0 ? ">" : difference === 0 ? "=" : "?");
  });
}

/** Evaluates `not`, `and`, `or` and brackets, from the inside out. */
function conditionHolds(condition: string, holds: (feature: string) => boolean): boolean {
  const evaluate = (terms: string): boolean => {
    const text = terms.trim().replace(/^only /, "");
    if (text.startsWith("not ")) return !evaluate(text.slice(4));
    if (text.includes(" or ")) return text.split(" or ").some(evaluate);
    if (text.includes(" and ")) return text.split(" and ").every(evaluate);
    return text === "all" || text === "screen" || (text !== "never" && holds(text));
  };
  let rest = condition.toLowerCase().replace(/\s+/g, " ");
  for (let depth = 0; depth < 8 && rest.includes("("); depth++) {
    rest = rest.replace(/\(([^()]*)\)/g, (_, inner) => (evaluate(inner) ? " all " : " never "));
  }
  return evaluate(rest);
}

export function mediaHolds(queries: string | undefined): boolean {
  return !queries?.trim() || queries.split(",").some((query) => conditionHolds(query, featureHolds));
}

/** A current browser supports nearly all that a page asks for, but for other browsers' prefixes. */
export function supportsHolds(condition: string): boolean {
  return conditionHolds(condition, (feature) => !/-(ms|moz|o)-|-webkit-touch/.test(feature));
}
