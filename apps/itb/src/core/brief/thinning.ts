// What a long answer can do without: ids where a name does as well, a row of icons, and what cannot be used.
import type { Snapshot, SnapshotNode } from "@itb/transform";
import { nodesOf } from "../snapshot/nodes.ts";
import { CONTROL, wordsOf } from "./units.ts";

const LONGEST_NAME = 40;
const MOST_ICONS = 7;
const ICONS_SHOWN = 2;
const MOST_COVERED = 2;
const ID = /\\.|\[([^\s\]]+) /g;
const NAMED_BOX = /(?<!\\)(\[\S+ checkbox(?: checked)?) "((?:[^"\\]|\\.){20,})"\]/g;
const TITLE = /"[^"\\[\]]{7,}"|\| [^"|[\]]{7,} \|/g;
const IN_A_ROW = new RegExp(`(?<!\\\\)(?:${CONTROL}){${MOST_ICONS + 1},}`, "g");

const idIn = (control: string): string => /^ *\[([^\s\]]+)/.exec(control)?.[1] ?? "";
const textOf = ({ children }: SnapshotNode): string => children.filter((child) => typeof child === "string").join("");
const isPlain = ({ attributes }: SnapshotNode): boolean =>
  attributes.clickable === true && !attributes.role && !attributes.accepts_text && !attributes.options;
const comparable = (name: unknown): string =>
  String(name)
    .trim()
    .toLowerCase()
    .replace(/[\s:*…]+$/, "");

function namesOf(node: SnapshotNode): string[] {
  const { label, "aria-label": ariaLabel, placeholder } = node.attributes;
  return [textOf(node), label, ariaLabel, placeholder].filter(Boolean).map(comparable);
}

/**
 * The links and buttons whose one name is as good a target as their id: nothing else in view has it, or each row has it,
 * and `--near` picks the row.
 */
function namedWellEnough(controls: SnapshotNode[], isViewport: boolean): SnapshotNode[] {
  const uses = new Map<string, number>();
  for (const node of controls)
    for (const word of new Set([...namesOf(node), comparable(node.attributes.id)]))
      uses.set(word, (uses.get(word) ?? 0) + 1);
  return controls.filter((node) => {
    const [name = "", other] = new Set(namesOf(node));
    const isSimple = node.children.length <= 1 && other === undefined && name.length <= LONGEST_NAME;
    const count = uses.get(name) ?? 0;
    // It must not read as an option, a ref or a point, and must have been printed whole.
    return (
      isPlain(node) &&
      isSimple &&
      (count > 2 || (count === 1 && isViewport)) &&
      /^(?!e\d+$)[\p{L}#][^"\\[\]·…]*$/u.test(name)
    );
  });
}

/** A row's tick box is often named after the row's title, which stands beside it. */
function withoutEcho(line: string, next = ""): string {
  return line.replace(NAMED_BOX, (box, start: string, name: string, at: number) => {
    const beside = `${line.slice(at + box.length)}\n${next}`.match(TITLE) ?? [];
    return beside.slice(0, 3).some((title) => name.includes(title.replace(/^["|] ?| ?["|]$/g, ""))) ? `${start}]` : box;
  });
}

function withoutCovered(lines: string[], covered: Set<unknown>): string[] {
  const isCovered = (line: string | undefined): boolean => covered.has(idIn(line ?? ""));
  const kept: string[] = [];
  for (let at = 0, end = 0; at < lines.length; at = end) {
    for (end = at + 1; isCovered(lines[at]) && isCovered(lines[end]); ) end++;
    if (end - at > MOST_COVERED) kept.push(`${/^ */.exec(lines[at] ?? "")?.[0]}[… ${end - at} covered]`);
    else kept.push(...lines.slice(at, end));
  }
  return kept;
}

function withFewIcons(line: string, icons: Set<unknown>): string {
  return line.replace(IN_A_ROW, (row) => {
    const controls = row.match(new RegExp(CONTROL, "g")) ?? [];
    if (!controls.every((control) => icons.has(idIn(control)))) return row;
    const last = wordsOf({ text: controls.at(-1) ?? "" }, "last");
    return `${controls.slice(0, ICONS_SHOWN).join("")}[… ${controls.length - ICONS_SHOWN} more icons to "${last}"]`;
  });
}

/** These lines are a part of `tree`. Unless that is the whole viewport, a name that stands once may mean something outside it, so its id stays. */
export function thinned(lines: string[], tree: Snapshot, isViewport = true): string[] {
  const controls = [...nodesOf(tree)].filter(({ tag }) => tag === "interactive");
  const idsOf = (nodes: SnapshotNode[]): Set<unknown> => new Set(nodes.map(({ attributes }) => attributes.id));
  const icons = idsOf(controls.filter((node) => isPlain(node) && !/\p{L}{2}/u.test(textOf(node))));
  const needless = idsOf(namedWellEnough(controls, isViewport));
  return withoutCovered(lines, idsOf(controls.filter(({ attributes }) => attributes.covered))).map((line, at, all) =>
    withFewIcons(withoutEcho(line, all[at + 1]), icons).replace(ID, (whole, id?: string) =>
      id && needless.has(id) ? "[" : whole,
    ),
  );
}
