import { bestClue, type Clue, ClueReader } from "./clues.ts";
import { rarestKey } from "./combinators.ts";
import { type DeclarationBlock, declarationsIn } from "./declarations.ts";
import type { Selector } from "./selectors.ts";
import type { LayerPath, Rule, Sheet } from "./sheet.ts";
import type { Census, Subject } from "./subjects.ts";

/** A style sheet at its place in a tree: the layer is that of the `@import` that brought it. */
export interface PlacedSheet {
  sheet: Sheet;
  layer: LayerPath;
}

/** All the styles of one tree, in order: its sheets, and the layers that they name. */
export interface Styles {
  sheets: PlacedSheet[];
  layers: LayerPath[];
}

export interface Entry {
  selector: Selector;
  block: DeclarationBlock;
  /** Later layers rank higher, and what is in no layer highest. */
  layerRank: number;
  order: number;
}

/** The entries under one key. */
interface Shelf {
  plain: Entry[];
  byClue: Map<Clue["kind"], Map<string, Entry[]>>;
}

interface Layer {
  inner: Map<string | symbol, Layer>;
  rank: number;
}

const ANY = "*";
/** Of rules with the same selector and properties, the last wins unless its values are invalid. */
const MAX_FALLBACKS = 8;

function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** A quick look, without parsing, at whether each selector of a plain list names a class or id that the page lacks. */
function cannotMatch(selectorText: string, { byKey }: Census): boolean {
  const plain = selectorText.replace(/:not\([^()]*\)|\[[^\]"'\\]*\]/g, " ").toLowerCase();
  if (/[^\w\s.#,:>+~*&-]/.test(plain)) return false;
  return plain.split(",").every((selector) => selector.match(/[.#][\w-]+/g)?.some((key) => !byKey.has(key)));
}

function rankLayers(paths: LayerPath[]): (path: LayerPath) => number {
  const create = (): Layer => ({ inner: new Map(), rank: 0 });
  const root = create();
  const find = (path: LayerPath): Layer => path.reduce((layer, name) => entryIn(layer.inner, name, create), root);
  for (const path of paths) find(path);
  const pending = [root];
  for (let layer = pending.pop(), rank = 0; layer; layer = pending.pop()) {
    layer.rank = rank--;
    for (const inner of layer.inner.values()) pending.push(inner);
  }
  return (path) => find(path).rank;
}

/** Gives each rule's block, the last rule first; nothing if the rule sets nothing, or later ones repeat it. */
function blockReader(): (rule: Rule, layerRank: number) => DeclarationBlock | undefined {
  const blocks = new Map<string, DeclarationBlock>();
  const later = new Map<string, DeclarationBlock[]>();
  return ({ statements, selectorPath }, layerRank) => {
    const block = entryIn(blocks, statements.join(";"), () => declarationsIn(statements));
    if (!block.normal && !block.important) return undefined;
    const properties = `${[...(block.normal?.keys() ?? [])]}!${[...(block.important?.keys() ?? [])]}`;
    const namesakes = entryIn(later, `${layerRank} ${properties} ${selectorPath}`, () => []);
    if (namesakes.length >= MAX_FALLBACKS || namesakes.includes(block)) return undefined;
    namesakes.push(block);
    return block;
  };
}

/**
 * Files each selector under the rarest key of its element, and then under its best clue. So an element is tested against
 * a handful of rules, however many there are, and a rule that names something the page lacks is never tested.
 */
export class RuleIndex {
  readonly endings = new Map<string, DeclarationBlock>();
  /** By target, then by key. */
  readonly #shelves = new Map<string, Map<string, Shelf>>();
  readonly #clues = new ClueReader();

  constructor({ sheets, layers }: Styles, census: Census) {
    const rankOf = rankLayers(layers);
    const blockOf = blockReader();
    let order = 0;
    for (const { sheet } of sheets) for (const [name, ending] of sheet.endings) this.endings.set(name, ending);
    for (const { sheet, layer } of sheets.toReversed()) {
      for (const rule of sheet.rules.toReversed()) {
        if (cannotMatch(rule.selectorText, census)) continue;
        const layerRank = rankOf([...layer, ...rule.layer]);
        const block = blockOf(rule, layerRank);
        if (!block) continue;
        for (const selector of rule.selectors() ?? [])
          this.#add({ selector, block, layerRank, order: order-- }, census);
      }
    }
  }

  #add(entry: Entry, census: Census): void {
    const { keys, clues, target } = entry.selector;
    const key = rarestKey(keys, census) ?? ANY;
    const { clue, count } = bestClue(clues, census);
    if (count === 0 || (key !== ANY && !census.byKey.has(key))) return;
    const shelves = entryIn(this.#shelves, target, () => new Map());
    const { plain, byClue } = entryIn(shelves, key, () => ({ plain: [], byClue: new Map() }));
    if (clue) this.#clues.wanted.add(clue.key);
    const entries = clue
      ? entryIn(
          entryIn(byClue, clue.kind, () => new Map()),
          clue.key,
          () => [],
        )
      : plain;
    entries.push(entry);
  }

  /** The rules for this target that match, in no order. */
  match(subject: Subject, target: string): Entry[] {
    const shelves = this.#shelves.get(target);
    const matches: Entry[] = [];
    if (!shelves) return matches;
    const tryAll = (entries: Entry[] | undefined): void => {
      if (entries) for (const entry of entries) if (entry.selector.test(subject)) matches.push(entry);
    };
    for (let index = -1; index < subject.keys.length; index++) {
      const shelf = shelves.get(index < 0 ? ANY : (subject.keys[index] as string));
      if (!shelf) continue;
      tryAll(shelf.plain);
      for (const [kind, byKey] of shelf.byClue) {
        const keys = this.#clues.keysOf(subject, kind);
        if (keys.size < byKey.size) for (const key of keys) tryAll(byKey.get(key));
        else for (const [key, entries] of byKey) if (keys.has(key)) tryAll(entries);
      }
    }
    return matches;
  }
}
