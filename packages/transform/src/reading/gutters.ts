// The line numbers beside code, which are no part of it.
import { isCode } from "../scene/fonts.ts";
import type { Part, Run } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { runsIn } from "../scene/text.ts";

const GUTTER = /gutter|line-?n(o|um)|(^|\s)(margin|lnt?|number)(\s|$)|ln-n/i;
const NUMBERS = /^[\d\s]+$/;

/** Set apart from the code by its class, or so that a copy or a screen reader leaves it out. */
function isMarkedAsGutter(part: Part): boolean {
  const named = GUTTER.test((part.attribute("class") ?? "").replace(/(token|hljs|cm)[ -]number|^number$/, ""));
  return named || !!part.pseudo || part.attribute("aria-hidden") === "true" || part.style("user-select") === "none";
}

function beginsALine(run: Run, before: Run | undefined): boolean {
  const [own, other] = [run.rects[0], before?.rects.at(-1)];
  return !own || !other || own.top >= other.bottom - 4;
}

function numbersWithin(scene: Scene, code: Part): Run[] {
  return runsIn(scene, code).filter((run, index, all) => {
    if (!NUMBERS.test(run.text)) return false;
    const boxes = [run.parent, run.parent.parent].filter((box) => box && box !== code && code.holds(box));
    const holdsOnlyIt = (box: Part | undefined): boolean =>
      !!box && runsIn(scene, box, 40).every(({ text }) => NUMBERS.test(text));
    return beginsALine(run, all[index - 1]) && boxes.some((box) => holdsOnlyIt(box) && isMarkedAsGutter(box as Part));
  });
}

/** A column before the code that counts up, with at most the arrows that fold it. */
function numbersBeside(scene: Scene, code: Part): Run[] {
  for (let at = code, level = 0; at.parent && level < 4; at = at.parent, level++) {
    const siblings = at.parent.children;
    const before = siblings.slice(0, siblings.indexOf(at)).findLast((other) => other.part && other.worded);
    if (!before?.part) continue;
    if (scene.geometry && before.rect.bottom <= at.rect.top + 1) return [];
    const runs = runsIn(scene, before, 100_000);
    const numbers = runs.flatMap(({ text }) => text.match(/\d+/g)?.map(Number) ?? []);
    const countsUp = numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
    const isSure = numbers.length > 1 || (at.parent.tag !== "tr" && isMarkedAsGutter(before));
    const inLines =
      numbers.length < 2 ||
      !scene.geometry ||
      runs.length === 1 ||
      beginsALine(runs[1] as Run, runs[0]) ||
      isMarkedAsGutter(before);
    return isSure && inLines && countsUp && !runs.some(({ text }) => /\p{L}/u.test(text)) ? runs : [];
  }
  return [];
}

function numbersInEditor(scene: Scene, editor: Part): Run[] {
  return runsIn(scene, editor).filter((run) => {
    for (let at: Part | undefined = run.parent; at && at !== editor; at = at.parent)
      if (/gutter|linenumber|(^|\s)margin(\s|$)/.test(at.attribute("class") ?? "")) return true;
    return false;
  });
}

/** Takes the gutter out of the text, and gives each of its numbers with the height at which it stood. */
export function removeGutter(scene: Scene, code: Part, drawsItself: boolean): { number: number; y: number }[] {
  const runs = drawsItself
    ? numbersInEditor(scene, code)
    : isCode(code)
      ? [...numbersBeside(scene, code), ...numbersWithin(scene, code)]
      : [];
  const numbers = runs.flatMap(({ text, rects: [line] }) =>
    line && /^\s*\d+\s*$/.test(text) ? { number: Number(text), y: (line.top + line.bottom) / 2 } : [],
  );
  for (const run of runs) run.erase();
  return numbers;
}
