// The ports of a diagram all look alike, so each is named after its side and its node.
import { middleOf } from "../layout/rect.ts";
import type { Part } from "../scene/part.ts";
import type { Scene } from "../scene/scene.ts";
import { plainText } from "../scene/text.ts";
import { cut } from "../words.ts";

const LONGEST_NODE_NAME = 24;
const MOST_LEVELS = 3;

function sideOf(part: Part): string | undefined {
  const classes = `${part.attribute("class")} ${part.parent?.attribute("class")}`;
  if (part.worded || !/\b(port|handle|socket)\b/.test(classes)) return undefined;
  return /\b(input|output|source|target)\b/.exec(classes)?.[1];
}

function controlsIn(box: Part, depth: number): Part[] {
  return box.children.flatMap((child) =>
    !child.part ? [] : child.control ? child : depth > 1 ? controlsIn(child, depth - 1) : [],
  );
}

/** Such as `output 2 of Sort`. A port that is printed inside its node does not repeat the node's name. */
export function portName(scene: Scene, port: Part): string | undefined {
  const side = sideOf(port);
  if (!side) return undefined;
  let node = port.parent;
  for (let level = 1; node && !node.worded; level++) node = level < MOST_LEVELS ? node.parent : undefined;
  if (!node) return `${side} port`;
  const placeOf = ({ rect }: Part): number => middleOf(rect).y + middleOf(rect).x;
  const peers = controlsIn(node, MOST_LEVELS).filter((other) => sideOf(other) === side);
  const number = peers.length > 1 ? ` ${peers.filter((peer) => placeOf(peer) < placeOf(port)).length + 1}` : "";
  if (node.control) return `${side} port${number}`;
  return `${side}${number} of ${cut(plainText(scene, node, LONGEST_NODE_NAME), LONGEST_NODE_NAME)}`;
}
