import type { AttributeSelector } from "css-what";
import type { Test } from "./subjects.ts";

const COMPARISONS: Record<string, (actual: string, wanted: string) => boolean> = {
  exists: () => true,
  equals: (actual, wanted) => actual === wanted,
  element: (actual, wanted) => wanted !== "" && actual.split(/\s+/).includes(wanted),
  hyphen: (actual, wanted) => actual === wanted || actual.startsWith(`${wanted}-`),
  start: (actual, wanted) => wanted !== "" && actual.startsWith(wanted),
  end: (actual, wanted) => wanted !== "" && actual.endsWith(wanted),
  any: (actual, wanted) => wanted !== "" && actual.includes(wanted),
};

/** HTML compares the values of these in any letter case. */
const CASELESS = /^(align|checked|dir|disabled|lang|media|method|multiple|readonly|rel|selected|target|type|valign)$/;

/** `.class` and `#id`, which css-what also reports as attribute selectors. */
export const isShorthand = (token: AttributeSelector): boolean => token.ignoreCase === "quirks";

export function keyOfAttribute(token: AttributeSelector): string {
  if (!isShorthand(token)) return `[${token.name.toLowerCase()}`;
  return (token.name === "id" ? "#" : ".") + token.value.toLowerCase();
}

export function attributeTest(token: AttributeSelector): Test | undefined {
  const { value } = token;
  const lowerValue = value.toLowerCase();
  if (isShorthand(token)) {
    if (token.name === "id") return ({ id, scope }) => id === (scope.census.quirks ? lowerValue : value);
    return ({ classes, scope }) => classes.includes(scope.census.quirks ? lowerValue : value);
  }
  const compare = COMPARISONS[token.action];
  const name = token.name.toLowerCase();
  const caseless = token.ignoreCase ?? CASELESS.test(name);
  if (!compare) return undefined;
  return ({ element, tag }) => {
    if (!tag) return false;
    const spelling = element.hasAttribute(name) ? name : token.name;
    const actual = element.hasAttribute(spelling) ? element.getAttribute(spelling) : null;
    return actual !== null && (caseless ? compare(actual.toLowerCase(), lowerValue) : compare(actual, value));
  };
}
