// The named lists, columns and sections of a page, by which a diff says where something went.
import { makeOf } from "../controls/pointer-areas.ts";
import { heightOf } from "../layout/rect.ts";
import { keyOf } from "../scene/ids.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { plainText, runsIn } from "../scene/text.ts";
import type { Section } from "../tree.ts";
import { asName, cut, hasLetters } from "../words.ts";
import { headingLevel } from "./structure.ts";

const LONGEST_NAME = 60;
const LOWEST_COLUMN = 40;

function hasTwin(part: Part): boolean {
  const others = part.parent?.children.slice(0, 40) ?? [];
  return others.some((other) => other.part && other !== part && other.worded && makeOf(other) === makeOf(part));
}

/** The box that a heading begins: the first around it that holds more, or is one of several. */
function boxUnder(scene: Scene, heading: Part): Part | undefined {
  for (let at = heading.parent; at && !at.isRoot && at.tag !== "body"; at = at.parent) {
    const [first] = runsIn(scene, at, 0);
    if (!first || !heading.holds(first)) return undefined;
    if (at.rect.bottom > heading.rect.bottom + heightOf(heading.rect) || (hasTwin(at) && !at.cells)) return at;
  }
  return undefined;
}

/** Boxes of one make, side by side. */
function columnsIn(parent: Part): Part[] {
  if (parent.children.length < 2 || parent.cells || heightOf(parent.rect) < LOWEST_COLUMN) return [];
  const boxes = parent.children.filter((child): child is Part => child.part && child.worded);
  const [first, second] = boxes;
  if (!first || !second || Math.abs(first.rect.top - second.rect.top) > 2 || first.display === "inline") return [];
  return makeOf(first) === makeOf(second) && !first.control ? boxes : [];
}

/** Sets `section` on each part. */
export function findSections(scene: Scene): Section[] {
  const names = new Map<Part, string>();
  for (const part of scene.geometry ? scene.parts : []) {
    if (!part.worded) continue;
    for (const column of columnsIn(part)) {
      const [title] = runsIn(scene, column, 0);
      if (title && !title.parent.control && !title.parent.owner) names.set(column, asName(title.text));
    }
    const box = headingLevel(part) && boxUnder(scene, part);
    if (box) names.set(box, plainText(scene, part, LONGEST_NAME));
    const isList = /^(ul|ol|section)$/.test(part.tag) || /^(list|listbox|group|region)$/.test(part.role);
    const label = isList && asName(part.attribute("aria-label"));
    if (label) names.set(part, label);
  }
  const sections: Section[] = [];
  for (const part of names.size > 0 ? scene.parts : []) {
    const [name, parent] = [names.get(part), part.parent?.section];
    if (!name || !hasLetters(name)) part.section = parent;
    else part.section = sections.push({ key: keyOf(part.element), name: cut(name, LONGEST_NAME), parent }) - 1;
  }
  return sections;
}
