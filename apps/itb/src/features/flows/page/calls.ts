// What the host asks of a page as it records and replays.
import type { Point } from "@itb/driver";
import { held, heldOrGone, hold } from "@itb/driver/page";
import { lineOf, reader } from "../../../core/page/reader.ts";
import type { Sought } from "../healing/fit.ts";
import { type Verdict, winnerOf } from "../healing/score.ts";
import { type Described, describeElement } from "./describe.ts";
import { judgeAll } from "./match.ts";
import { CONTROLS, isShown, roleOf, subjectOf } from "./names.ts";
import { peersOf } from "./pool.ts";
import { Twins } from "./rings.ts";
import { ownSigns, selectorOfFrame } from "./signs.ts";
import { attribute, textsIn, tidy } from "./texts.ts";

export interface Match extends Verdict {
  key: string;
  id: string;
  text: string;
  context?: string;
}

const MOST_CANDIDATES = 8;
/** On these it matters where the pointer is. */
const HAS_PLACES = /^(box|canvas|img|slider|table|grid|list)$/;

export const describeFlowTarget = (key: string): Described => describeElement(held(key));

export function describeFlowPoint({ x, y }: Point): (Described & { key: string }) | undefined {
  const hit = reader.elementAt(x, y);
  if (!hit) return undefined;
  let element = subjectOf(hit);
  let described = describeElement(element);
  // One of many like shapes, such as a line of a grid, was hit by chance: the place in the drawing was meant.
  const drawing = element.closest("svg");
  if (drawing && described.target.hints?.place && !described.target.name && roleOf(drawing) === "canvas") {
    element = drawing;
    described = describeElement(drawing);
  }
  const { role, hints } = described.target;
  if (HAS_PLACES.test(role) || (role === "textbox" && hints?.tag !== "input")) {
    const box = reader.describe(element);
    described.target.at = [Math.round(x - box.x), Math.round(y - box.y)];
  }
  return { ...described, key: hold(element) };
}

/** The point at this offset from an element's corner, if the pointer would meet the element there. */
export function pointInHeld(key: string, [left, top]: [number, number]): Point | undefined {
  const element = held(key);
  const look = (): Point | undefined => {
    const { x, y } = reader.describe(element);
    const point = { x: x + left, y: y + top };
    const hit = reader.elementAt(point.x, point.y);
    return lineOf(hit).includes(element) && subjectOf(hit as Element).matches(CONTROLS) === element.matches(CONTROLS)
      ? point
      : undefined;
  };
  if (!look()) element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  return look();
}

export const selectorOfHeldFrame = (key: string): string => selectorOfFrame(held(key));
export const isSameHeld = (a: string, b: string): boolean =>
  heldOrGone(a) !== undefined && heldOrGone(a) === heldOrGone(b);

export function checkedStateOf(key: string): boolean | undefined {
  const given = heldOrGone(key);
  const element = given && subjectOf(given);
  if (!element || !isShown(element)) return undefined;
  if (element.matches("input:is([type=checkbox],[type=radio])")) return (element as HTMLInputElement).checked;
  const state = attribute(element, "aria-checked");
  return state === undefined ? undefined : state === "true";
}

/** The winner, if there is one. With `explain`, also the elements that came nearest. */
export function matchFlowTarget(
  target: Sought,
  explain: boolean,
): { winner?: Match; isTied: boolean; nearest: Match[] } {
  const judged = judgeAll(target);
  const winner = winnerOf(target, judged);
  const twins = new Twins(explain ? judged.map(({ element }) => element) : []);
  const asMatch = ({ element, ...verdict }: (typeof judged)[number]): Match => ({
    ...verdict,
    key: hold(element),
    id: reader.idOf(element),
    text: ownSigns(element).name ?? "",
    context: explain ? tidy((twins.ringsOf(element).at(-1)?.texts ?? textsIn(element)).join(" | ")) : undefined,
  });
  const isTied = !winner && judged.some(({ doubt }) => !doubt);
  if (!explain) return { winner: winner && asMatch(winner), isTied, nearest: [] };
  const ranked = judged.toSorted((a, b) => Number(!!a.doubt) - Number(!!b.doubt) || b.score - a.score);
  // If nothing has its name, whatever stands in its row or has its id shows what became of it.
  const others =
    ranked.length > 0
      ? []
      : peersOf({ role: target.role, hints: { tag: target.hints?.tag } }).filter(({ element, signs }) =>
          target.row
            ? new Twins([]).ringsOf(element).some(({ texts }) => target.row?.every((key) => texts.includes(key)))
            : signs.hints.id && signs.hints.id === target.hints?.id,
        );
  const renamed = others.map(({ element }) => ({ element, score: 0, changed: [], doubt: "it has another name" }));
  return {
    winner: winner && asMatch(winner),
    isTied,
    nearest: [...ranked, ...renamed].slice(0, MOST_CANDIDATES).map(asMatch),
  };
}
