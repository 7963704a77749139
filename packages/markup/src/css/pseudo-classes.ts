import { once, type Subject, type Test } from "./subjects.ts";

const has = ({ element }: Subject, attribute: string): boolean => element.hasAttribute(attribute);
const isField: Test = ({ tag }) => tag === "input" || tag === "textarea" || tag === "select";
const canBeDisabled: Test = (subject) => isField(subject) || /^(button|fieldset|optgroup|option)$/.test(subject.tag);
const isLink: Test = (subject) => (subject.tag === "a" || subject.tag === "area") && has(subject, "href");
const isRoot: Test = ({ parent }) => !parent;
const isChecked: Test = (subject) => has(subject, subject.tag === "option" ? "selected" : "checked");
const isBlank: Test = ({ tag, element }) => !(tag === "input" ? element.getAttribute("value") : element.textContent);
const isInvalid: Test = (subject) =>
  isField(subject) && has(subject, "required") && isBlank(subject) && !isChecked(subject);
const isWritable: Test = (subject) =>
  has(subject, "contenteditable") || (isField(subject) && !has(subject, "readonly") && !has(subject, "disabled"));

function inherited(subject: Subject, attribute: string): string {
  for (let at: Subject | undefined = subject; at; at = at.parent) {
    const value = at.element.getAttribute(attribute);
    if (value) return value.toLowerCase();
  }
  return "";
}

/** For each sibling, its place in its group, from 1; and the size of each group. */
export function placesBy(groupOf: (subject: Subject) => unknown): (subject: Subject, fromEnd: boolean) => number {
  const count = once((siblings: Subject[]) => {
    const sizes = new Map<unknown, number>();
    const places = siblings.map((sibling) => {
      const group = groupOf(sibling);
      sizes.set(group, (sizes.get(group) ?? 0) + 1);
      return sizes.get(group) ?? 0;
    });
    return { sizes, places };
  });
  return (subject, fromEnd) => {
    const { sizes, places } = count(subject.siblings);
    const place = places[subject.index] ?? 0;
    return fromEnd ? (sizes.get(groupOf(subject)) ?? 0) - place + 1 : place;
  };
}

const placeInType = placesBy(({ tag }) => tag);

/** Whether a place fits a formula such as `2n+1`. */
export function placeTest(formula: string): ((place: number) => boolean) | undefined {
  const text = formula
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/^odd$/, "2n+1")
    .replace(/^even$/, "2n");
  if (/^[+-]?\d+$/.test(text)) return (place) => place === Number(text);
  const match = /^([+-]?)(\d*)n([+-]\d+)?$/.exec(text);
  if (!match) return undefined;
  const [step, offset] = [Number(`${match[1]}${match[2] || 1}`), Number(match[3] ?? 0)];
  return (place) => (step === 0 ? place === offset : (place - offset) % step === 0 && (place - offset) / step >= 0);
}

/** States that a page nobody has touched is never in. */
const NEVER =
  `hover active focus focus-visible focus-within visited target indeterminate autofill -webkit-autofill modal
  fullscreen -webkit-full-screen popover-open user-valid user-invalid in-range out-of-range picture-in-picture state
  active-view-transition past future`.split(/\s+/);

const STATES = new Map<string, Test>([
  ...NEVER.map((name): [string, Test] => [name, () => false]),
  ...Object.entries<Test>({
    root: isRoot,
    scope: isRoot,
    empty: ({ element }) => !element.firstChild,
    "first-child": ({ index }) => index === 0,
    "last-child": ({ index, siblings }) => index === siblings.length - 1,
    "only-child": ({ siblings }) => siblings.length === 1,
    "first-of-type": (subject) => placeInType(subject, false) === 1,
    "last-of-type": (subject) => placeInType(subject, true) === 1,
    "only-of-type": (subject) => placeInType(subject, false) === 1 && placeInType(subject, true) === 1,
    link: isLink,
    "any-link": isLink,
    "-webkit-any-link": isLink,
    checked: isChecked,
    default: isChecked,
    open: (subject) => has(subject, "open"),
    disabled: (subject) => canBeDisabled(subject) && has(subject, "disabled"),
    enabled: (subject) => canBeDisabled(subject) && !has(subject, "disabled"),
    required: (subject) => isField(subject) && has(subject, "required"),
    optional: (subject) => isField(subject) && !has(subject, "required"),
    invalid: isInvalid,
    valid: (subject) => isField(subject) && !isInvalid(subject),
    "read-write": isWritable,
    "read-only": (subject) => !isWritable(subject),
    "placeholder-shown": (subject) => has(subject, "placeholder") && isBlank(subject),
    // A page hides its custom elements only until its scripts have run.
    defined: () => true,
  }),
]);

/** The test of a pseudo-class that holds no selector; nothing for one that a browser would not know. */
export function pseudoClassTest(name: string, argument: string): Test | undefined {
  const wanted = argument.replace(/["'\s]/g, "").toLowerCase();
  if (name === "lang") return (subject) => `${inherited(subject, "lang")}-`.startsWith(`${wanted}-`);
  if (name === "dir") return (subject) => (inherited(subject, "dir") === "rtl") === (wanted === "rtl");
  if (!name.startsWith("nth-")) return STATES.get(name);
  const fits = placeTest(argument);
  const fromEnd = name.includes("-last-");
  if (!fits) return undefined;
  if (/^nth-(last-)?of-type$/.test(name)) return (subject) => fits(placeInType(subject, fromEnd));
  if (/^nth-(last-)?child$/.test(name))
    return ({ index, siblings }) => fits(fromEnd ? siblings.length - index : index + 1);
  return undefined;
}
