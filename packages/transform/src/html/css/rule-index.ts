import { rarestKey } from "./combinators.ts";
import { type DeclarationBlock, declarationsIn } from "./declarations.ts";
import type { Selector } from "./selectors.ts";
import type { LayerPath, Sheet } from "./sheet.ts";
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

interface Layer {
  inner: Map<string | symbol, Layer>;
  rank: number;
}

const ANY = "*";
const NO_KEYS: ReadonlySet<string> = new Set();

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

/**
 * Files each selector under the rarest key of its element and the rarest key of its ancestors. So an element is tested
 * against a handful of rules, however many there are, and a rule that names something the page lacks against none.
 */
export class RuleIndex {
  readonly endings = new Map<string, DeclarationBlock>();
  /** By target, then by key, then by ancestor's key. */
  readonly #entries = new Map<string, Map<string, Map<string, Entry[]>>>();
  readonly #ancestorKeys = new Set<string>();
  readonly #keysDownTo = new Map<Subject, ReadonlySet<string>>();

  constructor({ sheets, layers }: Styles, census: Census) {
    const rankOf = rankLayers(layers);
    const blocks = new Map<string, DeclarationBlock>();
    const blockOf = (statements: string[]): DeclarationBlock =>
      entryIn(blocks, statements.join(";"), () => declarationsIn(statements));
    let order = 0;
    for (const { sheet, layer: outerLayer } of sheets) {
      for (const [name, ending] of sheet.endings) this.endings.set(name, ending);
      for (const { selectorText, selectors, statements, layer } of sheet.rules) {
        if (cannotMatch(selectorText, census)) continue;
        const block = blockOf(statements);
        if (!block.normal && !block.important) continue;
        const layerRank = rankOf([...outerLayer, ...layer]);
        for (const selector of selectors() ?? []) this.#add({ selector, block, layerRank, order: order++ }, census);
      }
    }
  }

  #add(entry: Entry, census: Census): void {
    const { keys, ancestorKeys, target } = entry.selector;
    const [key = ANY, ancestorKey = ANY] = [rarestKey(keys, census), rarestKey(ancestorKeys, census)];
    if ([key, ancestorKey].some((needed) => needed !== ANY && !census.byKey.has(needed))) return;
    const byKey = entryIn(this.#entries, target, () => new Map());
    const byAncestorKey = entryIn(byKey, key, () => new Map());
    entryIn(byAncestorKey, ancestorKey, () => []).push(entry);
    this.#ancestorKeys.add(ancestorKey);
  }

  /** The keys, of this element and those above it, that some rule asks of an ancestor. */
  #keysAbove(subject: Subject): ReadonlySet<string> {
    const unknown: Subject[] = [];
    let at = subject.parent;
    for (; at && !this.#keysDownTo.has(at); at = at.parent) unknown.push(at);
    let keys = (at && this.#keysDownTo.get(at)) ?? NO_KEYS;
    for (const ancestor of unknown.reverse()) {
      const added = ancestor.keys.filter((key) => this.#ancestorKeys.has(key) && !keys.has(key));
      if (added.length > 0) keys = new Set([...keys, ...added]);
      this.#keysDownTo.set(ancestor, keys);
    }
    return keys;
  }

  /** The rules for this target that match, in no order. */
  match(subject: Subject, target: string): Entry[] {
    const byKey = this.#entries.get(target);
    const matches: Entry[] = [];
    if (!byKey) return matches;
    const tryAll = (entries: Entry[] | undefined): void => {
      if (entries) for (const entry of entries) if (entry.selector.test(subject)) matches.push(entry);
    };
    for (let index = -1; index < subject.keys.length; index++) {
      const byAncestorKey = byKey.get(index < 0 ? ANY : (subject.keys[index] as string));
      if (!byAncestorKey) continue;
      const plain = byAncestorKey.get(ANY);
      tryAll(plain);
      if (plain && byAncestorKey.size === 1) continue;
      const above = this.#keysAbove(subject);
      if (above.size < byAncestorKey.size) for (const key of above) tryAll(byAncestorKey.get(key));
      else for (const [key, entries] of byAncestorKey) if (above.has(key)) tryAll(entries);
    }
    return matches;
  }
}
