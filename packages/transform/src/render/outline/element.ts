// What stands between an element's brackets, ahead of its content.
import type { Attributes, SnapshotNode } from "../../tree.ts";
import { escapeWord, flag, quote } from "./escape.ts";

const words = (list: string): Set<string> => new Set(list.split(" "));

const FLAGS = words(
  "focused password multiple disabled readonly required checked selected expanded current draggable covered sorted invalid truncated multiline text_layer ocr unread",
);
/** What an element without an id begins with. An id that is one of these is always followed by a kind. */
const LEADING_KINDS = words(
  "img video audio canvas iframe dialog shape said added changed removed group banner navigation main complementary " +
    "contentinfo search form region menu menubar toolbar tablist listbox tree table grid treegrid list feed",
);
const CHECKABLE = words("checkbox radio switch menuitemcheckbox menuitemradio");
const VALUE_ROLES = words("combobox slider spinbutton textbox searchbox");
/** Said in another way, or of no use without boxes. */
const NOT_FLAGS = words(
  "id role type kind clickable accepts_text accepts_file suggested_click label aria-label placeholder alt " +
    "guessed_label src scroll_x scroll_y content_width content_height",
);

/** The part that shows of what scrolls, such as `0-800 of 2400`, for each axis on which there is more. */
export function scrollRanges(attributes: Attributes, size: { width?: unknown; height?: unknown }): string[] {
  const range = (start: unknown, shown: unknown, whole: unknown, axis: string): string[] => {
    if (!(Number(whole) > Number(shown))) return [];
    const from = Number(start ?? 0);
    return [`${axis}${from}-${from + Number(shown)} of ${whole}`];
  };
  return [
    ...range(attributes.scroll_y, size.height, attributes.content_height, ""),
    ...range(attributes.scroll_x, size.width, attributes.content_width, "x "),
  ];
}

/** Whether its text is what it holds, and not what it is called. */
export function holdsValue({ tag, attributes }: SnapshotNode): boolean {
  if (tag !== "interactive" || CHECKABLE.has(String(attributes.role))) return false;
  const { accepts_text, accepts_file, options, type, role } = attributes;
  return Boolean(
    accepts_text || options || type || VALUE_ROLES.has(String(role)) || (accepts_file && attributes.label),
  );
}

/** A page chooses its roles, so one that is no plain word, or is a flag's, is quoted. */
function kindWord(name: string, value: unknown): string[] {
  if (value === undefined) return [];
  const word = String(value);
  return [/^[a-z][a-z_-]*$/.test(word) && !FLAGS.has(word) ? word : `${name}=${quote(word)}`];
}

function kindsOf({ tag, attributes, box }: SnapshotNode): string[] {
  const { role, type, kind } = attributes;
  if (tag === "scrollable") return ["scroll", ...scrollRanges(attributes, box ?? {})];
  if (tag === "group") return LEADING_KINDS.has(String(role)) ? [String(role)] : ["group", ...kindWord("role", role)];
  if (tag === "said") return [tag, /^\w+$/.test(String(kind)) ? String(kind) : "event", ...kindWord("type", type)];
  if (tag !== "interactive") return [tag, ...kindWord("kind", kind ?? type), ...scrollRanges(attributes, box ?? {})];
  const kinds = kindWord("role", role);
  if (attributes.accepts_file) kinds.push("file");
  else if (attributes.accepts_text) kinds.push("field");
  if (type !== undefined && !kinds.includes(String(type)) && role !== "slider") kinds.push(...kindWord("type", type));
  return [...kinds, ...scrollRanges(attributes, box ?? {})];
}

function flagsOf({ tag, attributes, children }: SnapshotNode): string[] {
  const flags: string[] = [];
  for (const [name, value] of Object.entries(attributes)) {
    // An event's id is what it speaks of, and an empty frame's address is the way to its content.
    const needed = name === "id" ? tag === "said" : name === "src" && tag === "iframe" && !children.length;
    if (value === undefined || (NOT_FLAGS.has(name) && !needed)) continue;
    if (name === "checked" && String(value) === "false" && CHECKABLE.has(String(attributes.role))) continue;
    flags.push(flag(name, value === "true" && FLAGS.has(name) ? true : value));
  }
  return flags;
}

/** Its names, each once. The first stands alone in quotes, unless the element's own text has that place. */
function namesOf(node: SnapshotNode, ownText: string): string[] {
  const textIsName = ownText !== "" && !holdsValue(node);
  const said = new Set(textIsName ? [ownText] : []);
  const names: string[] = [];
  for (const attribute of ["label", "aria-label", "alt", "placeholder"]) {
    const name = String(node.attributes[attribute] ?? "");
    if (!name || said.has(name)) continue;
    names.unshift(said.size ? `${attribute === "aria-label" ? "label" : attribute}=${quote(name)}` : quote(name));
    said.add(name);
  }
  const guess = String(node.attributes.guessed_label ?? "");
  if (guess) names.unshift(`~${/^[\p{L}-]+$/u.test(guess) ? guess : quote(guess)}`);
  return names;
}

/** `ID kind flags "name"`. `state` holds the flags that the root knows of, such as the focus. */
export function describe(node: SnapshotNode, ownText: string, state: string[]): string {
  const kinds = kindsOf(node);
  const id = node.tag === "said" ? "" : String(node.attributes.id ?? "");
  if (id && !kinds.length && LEADING_KINDS.has(id)) kinds.push("clickable");
  if (id) kinds.unshift(FLAGS.has(id) || /=|^~/.test(id) ? `id=${quote(id)}` : escapeWord(id));
  return [...kinds, ...state, ...flagsOf(node), ...namesOf(node, ownText)].join(" ");
}
