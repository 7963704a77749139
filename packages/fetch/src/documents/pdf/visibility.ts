import { Bands, type Box, holds, turned } from "./geometry.ts";
import type { Painted, Shape } from "./painter.ts";
import type { Word } from "./words.ts";

const MAX_UNSEEN_DIFFERENCE = 8;

function looksLike(ink: string, ground: string): boolean {
  if (!ink.startsWith("#") || !ground.startsWith("#")) return false;
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return [1, 3, 5].every((at) => Math.abs(channel(ink, at) - channel(ground, at)) < MAX_UNSEEN_DIFFERENCE);
}

/** The part of a word that a box must hold to make it unreadable: its small letters. */
function coreOf(word: Word): Box {
  const { left, right, baseline, pen } = word;
  const inset = Math.min(0.15 * pen.size, (right - left) / 2);
  return turned(
    { left: left + inset, right: right - inset, top: baseline - pen.size / 2, bottom: baseline },
    -pen.angle,
  );
}

function isSeen(word: Word, shapes: Bands<Shape>): boolean {
  const core = coreOf(word);
  const y = (core.top + core.bottom) / 2;
  let ground = "#ffffff";
  for (const shape of shapes.at(y)) {
    if (shape.right < core.left || shape.left > core.right || shape.top > y || shape.bottom < y) continue;
    const holdsAll = holds(shape, core.left, core.top) && holds(shape, core.right, core.bottom);
    if (shape.order < word.order) ground = holdsAll ? shape.color : "any";
    else if (holdsAll && shape.color !== "any") return false;
  }
  return !looksLike(word.pen.ink, ground);
}

/**
 * The words that can be seen: not unpainted, in their background's colour, or under an opaque box.
 * On a scan, the unpainted words over the picture are its transcript, and count as seen.
 */
export function seenWords({ words, shapes, pictures }: Painted): Word[] {
  const bands = new Bands(shapes);
  const scans = new Bands(pictures);
  const isOnPicture = (word: Word): boolean => {
    const { left, bottom } = coreOf(word);
    return scans.at(bottom).some((picture) => holds(picture, left, bottom));
  };
  const transcript = new Set(words.filter((word) => word.pen.ink === "none" && isOnPicture(word)));
  const isScan = transcript.size > 0.6 * words.length;
  return words.filter((word) => (word.pen.ink === "none" ? isScan && transcript.has(word) : isSeen(word, bands)));
}
