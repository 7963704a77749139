// Finds the elements that may be a recorded target, and judges each.

import { mayBeInRow, nameFit } from "../healing/fit.ts";
import { judge, type Verdict } from "../healing/score.ts";
import { partsOfLine } from "../healing/wording.ts";
import type { FlowTarget } from "../model/format.ts";
import { type Peer, peersOf } from "./pool.ts";
import { Twins } from "./rings.ts";
import { allSigns, guessFor } from "./signs.ts";

export interface Judged extends Verdict {
  element: Element;
}

/** A guess takes a reading of the page around the element. */
const MOST_GUESSES = 100;

function fittingPeers(target: FlowTarget): Peer[] {
  const peers = peersOf(target);
  const fitting = (): Peer[] => peers.filter(({ signs }) => nameFit(target, signs));
  if (fitting().length > 0) return fitting();
  for (const { element, signs } of peers.filter(({ signs }) => !signs.name).slice(0, MOST_GUESSES))
    signs.hints.guess = guessFor(element);
  return fitting();
}

/** In the order of the page. */
export function judgeAll(target: FlowTarget): Judged[] {
  const fitting = fittingPeers(target);
  const twins = new Twins(fitting.map(({ element }) => element));
  const ringed = fitting.map((peer) => ({
    ...peer,
    rings: twins
      .ringsOf(peer.element)
      .map(({ texts }) => (target.hints?.row_part ? texts.flatMap(partsOfLine) : texts)),
  }));
  const isOneShort = fitting.length <= (target.hints?.twins ?? 0);
  return ringed.map(({ element, signs, rings }) => {
    // Where an element stands is dear to read, and a long table has thousands in the wrong row.
    const isRuledOut = target.row && !mayBeInRow(target, { ...signs, rings });
    return { element, ...judge(target, { ...(isRuledOut ? signs : allSigns(element, signs)), rings }, isOneShort) };
  });
}
