// Describes an element so that it can be found again, and so that none of its twins can pass for it.
import { lineOf } from "../../../core/page/reader.ts";
import { isField } from "../healing/roles.ts";
import { judge } from "../healing/score.ts";
import { type Candidate, signsApart } from "../healing/votes.ts";
import { holdsText, isAlike, isSame, overlap } from "../healing/wording.ts";
import type { FlowTarget, Hints } from "../model/format.ts";
import { isShown, ROWS, rowAround, subjectOf } from "./names.ts";
import { areTwins, type Peer, peersOf } from "./pool.ts";
import { type Ring, Twins } from "./rings.ts";
import { allSigns, guessFor } from "./signs.ts";
import { attribute, matches, textsIn } from "./texts.ts";

export interface Described {
  target: FlowTarget;
  /** The texts around it that no twin has. One that holds a variable makes a better key than the chosen one. */
  keys: string[];
}

const MOST_PEERS = 200;
const MOST_OTHERS = 6;
const MOST_BESIDE = 3;
const MOST_KEYS = 3;
/** A row's number, an age, a time or an amount is no name of the row. */
const FLEETING = /^[^\p{L}]*$|\bago\b|^(just now|today|yesterday)$|\d:\d\d|^[\d.,]+ ?\p{L}{1,7}$/iu;

const shapeOf = (element: Element): string =>
  lineOf(element)
    .map((at) => at.localName)
    .join();

/** The fewest texts that no twin's row has together, names before numbers. */
function keysAmong(texts: string[], others: string[][]): string[] {
  const ranked = texts.toSorted((a, b) => Number(FLEETING.test(a)) - Number(FLEETING.test(b)));
  const keys: string[] = [];
  for (let left = others; keys.length < MOST_KEYS && (left.length > 0 || keys.length === 0); ) {
    const sharing = ranked.map((text) => left.filter((row) => holdsText(row, text)));
    const fewest = Math.min(...sharing.map((rows) => rows.length));
    if (keys.length > 0 && fewest === left.length) break;
    const best = sharing.findIndex((rows) => rows.length === fewest);
    keys.push(ranked[best] as string);
    left = sharing[best] ?? [];
  }
  // A number alone may be the row's place, which passes to the next row.
  const name = ranked.find((text) => !FLEETING.test(text));
  return name && keys.every((key) => FLEETING.test(key)) ? [name, ...keys] : keys;
}

/** Its row, if it is one of many things that look the same, or could be. */
function rowOf(element: Element, rings: Ring[], isRepeated: boolean): Ring | undefined {
  const last = rings.at(-1);
  if (!last || isRepeated) return last;
  if (!matches(last.box, ROWS) || last.box.querySelector(ROWS)) return undefined;
  // What leads a row names it.
  const leading = textsIn(last.box).find((text) => !FLEETING.test(text));
  return leading && !textsIn(element).includes(leading) && !isProse(element) ? last : undefined;
}

/** A link in a sentence. */
const isProse = (element: Element): boolean =>
  [element.previousSibling, element.nextSibling].some(
    (node) => node?.nodeType === Node.TEXT_NODE && /(\p{L}+\s+){4}/u.test(node.textContent ?? ""),
  );

function selectorOfItem(box: Element): string {
  const [role, kind] = [attribute(box, "role"), box.classList[0]];
  if (matches(box, ROWS)) return role === "row" || role === "listitem" ? `[role=${role}]` : box.localName;
  return CSS.escape(box.localName) + (kind ? `.${CSS.escape(kind)}` : "");
}

/** The names that might later be taken for a rewording of its own. */
function otherNames({ role, name, hints = {} }: FlowTarget, element: Element, peers: Peer[]): string[] | undefined {
  const nearness = ({ name: other = "", hints: theirs }: FlowTarget): number => {
    const isNamesake = (["href", "field"] as const).some((sign) => hints[sign] && hints[sign] === theirs?.[sign]);
    if (!name)
      return Number(
        isField(role) || isAlike(hints.guess ?? "", other) || (!!hints.icon && hints.icon === theirs?.icon),
      );
    return overlap(name, other) + Number(isAlike(name, other)) + Number(isNamesake);
  };
  // Only a few are kept, and those of its own row are the likeliest to be taken for it.
  const row = rowAround(element);
  const near = [...peers.filter((peer) => row?.contains(peer.element)), ...peers]
    .map(({ signs }) => signs)
    .filter((signs) => signs.name && signs.name !== name && nearness(signs) >= 0.5);
  return some([...new Set(near.sort((a, b) => nearness(b) - nearness(a)).map((signs) => signs.name as string))]);
}

export function describeElement(given: Element): Described {
  const element = subjectOf(given);
  const signs = allSigns(element);
  const hints: Hints = { ...signs.hints, hidden: isShown(element) ? undefined : true };
  const { role, name, column, section } = signs;
  const target: FlowTarget = { role, name, row: undefined, column, section, hints };
  const peers = peersOf(target, { own: element, most: MOST_PEERS });
  const alike = peers.filter((peer) => peer.element === element || areTwins(target, peer.signs));

  if (!name && !isField(role)) hints.guess = guessFor(element);
  hints.other_names = otherNames(target, element, peers);

  const family = new Twins(alike.map((peer) => peer.element));
  const all = alike.map((peer) => {
    const rings = family.ringsOf(peer.element);
    return { ...peer, rings, texts: rings.at(-1)?.texts ?? [] };
  });
  const place = all.findIndex((peer) => peer.element === element);
  const own = all[place] as (typeof all)[number];
  const twins = all.filter((peer) => peer !== own);
  const apartRows = twins.filter((twin) => twin.rings.at(-1)?.box !== own.rings.at(-1)?.box);
  const isUnique = (text: string): boolean => !apartRows.some((twin) => holdsText(twin.texts, text));
  const nearestFirst = [...new Set(own.rings.flatMap((ring) => ring.texts))].filter(
    (text) => !isSame(text, name ?? ""),
  );
  const unique = nearestFirst.filter(isUnique);

  const shape = shapeOf(element);
  const isRepeated =
    twins.some(
      (twin) => shapeOf(twin.element) === shape && nearestFirst.some((text) => !holdsText(twin.texts, text)),
    ) && !isProse(element);
  const row =
    nearestFirst.length > 0
      ? rowOf(
          element,
          own.rings,
          isRepeated || (twins.length > 0 && matches(own.rings.at(-1)?.box ?? element, "tr,[role=row]")),
        )
      : undefined;
  if (row) {
    const inOrder = matches(row.box, ROWS) ? row.texts.filter((text) => nearestFirst.includes(text)) : nearestFirst;
    target.row = keysAmong(
      inOrder,
      apartRows.map((twin) => twin.texts),
    );
  }
  if (twins.length > 0 || row) {
    hints.beside = some(
      unique.filter((text) => !target.row?.includes(text)),
      MOST_BESIDE,
    );
    const needed = target.row ?? hints.beside ?? [];
    const ring = own.rings.find(({ texts }) => needed.every((text) => texts.includes(text)));
    const isRow = row && matches(row.box, ROWS);
    hints.reach = isRow || needed.length === 0 ? undefined : ring?.texts.length;
    hints.item = row && ring && selectorOfItem(isRow ? row.box : ring.box);
    const neighbours = [all[place - 1], all[place + 1]].flatMap(
      (twin) =>
        twin?.texts.find((text) => !FLEETING.test(text) && !own.texts.some((ours) => isAlike(text, ours))) ?? [],
    );
    const likeKeys = apartRows
      .flatMap((twin) => twin.texts)
      .filter((text) => !own.texts.includes(text) && target.row?.some((key) => isAlike(key, text)));
    hints.other_rows = some([...new Set([...likeKeys, ...(isRow ? [] : neighbours)])]);
  }
  if (twins.length > 0) {
    hints.twins = twins.length;
    if (target.row && hints.href && twins.every((twin) => twin.signs.hints.href !== hints.href)) hints.own_href = true;
    const candidateOf = (peer: typeof own): Candidate => ({
      ...(peer === own ? signs : allSigns(peer.element, peer.signs)),
      rings: peer.rings.map((ring) => ring.texts),
    });
    if (judge(target, candidateOf(own)).doubt) hints.other_rows = undefined;
    const inRow = all.filter((peer) => peer === own || (target.row ?? []).every((key) => holdsText(peer.texts, key)));
    tellApart(target, inRow.map(candidateOf), inRow.indexOf(own));
  }
  return { target, keys: unique };
}

/** Notes what tells it from the twins that its row does not rule out; failing that, its place among them. */
function tellApart(target: FlowTarget, candidates: Candidate[], index: number): void {
  const [own, hints] = [candidates[index] as Candidate, target.hints as Hints];
  const sets = candidates
    .filter((twin) => twin !== own && !judge(target, twin).doubt?.includes("dialog"))
    .map((twin) => signsApart(target, own, twin))
    .filter((signs) => signs.length > 0)
    .sort((a, b) => a.length - b.length);
  const apart: string[][] = [];
  for (const signs of sets) if (!apart.some((fewer) => fewer.every((sign) => signs.includes(sign)))) apart.push(signs);
  hints.apart = some(apart, Number.POSITIVE_INFINITY);
  const left = candidates.filter((each) => each === own || !judge(target, each).doubt);
  if (left.length > 1) hints.place = [left.indexOf(own) + 1, left.length];
}

const some = <Item>(items: Item[], most = MOST_OTHERS): Item[] | undefined =>
  items.length > 0 ? items.slice(0, most) : undefined;
