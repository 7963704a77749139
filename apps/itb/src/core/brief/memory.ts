import { type Unit, wordsOf } from "./units.ts";

/** A view that the reader knows. */
interface Seen {
  units: Unit[];
  /** Where each key stands in it. */
  places: Map<string, number[]>;
}

export interface Folded {
  text: string;
  /** Each ref that was printed before, and the one that it now stands for. */
  aliases: [string, string][];
}

const MOST_VIEWS = 12;
const MOST_REFS = 20_000;
/** A shorter run costs about as much to sum up as to print. */
const SHORTEST_RUN = 70;
/** A shorter unit, such as a bare landmark, may stand anywhere, and so says nothing of which view is meant. */
const TELLING_KEY = 25;
const MOST_STARTS = 20;
const MOST_ALIKE = 12;

/** What a brief session's reader has been shown of a site, so that it need not be printed again. */
export class Memory {
  #views: Seen[] = [];
  /** For each ref, those that were printed for its control. */
  readonly #printedAs = new Map<string, string[]>();

  forget(): void {
    this.#views = [];
    this.#printedAs.clear();
  }

  /** The reader now knows this whole view. */
  remember(units: Unit[]): void {
    const places = new Map<string, number[]>();
    for (const [index, { key }] of units.entries())
      places.set(key, [...(places.get(key) ?? []).slice(0, MOST_STARTS), index]);
    this.#views = [{ units, places }, ...this.#views].slice(0, MOST_VIEWS);
  }

  notePrinted(units: Unit[]): void {
    for (const ref of units.flatMap(({ refs }) => refs)) this.#addNames(ref, [ref]);
  }

  /** The units as text, with each run that the reader knows as one line. `lastOnly` compares with the last view alone. */
  fold(units: Unit[], { lastOnly = false, isPrinted = true } = {}): Folded {
    const views = lastOnly ? this.#views.slice(0, 1) : this.#views;
    const folded: Folded = { text: "", aliases: [] };
    for (let at = 0; at < units.length; ) {
      const alike = alikeAt(units, at);
      if (alike.length > MOST_ALIKE) {
        const [first, last] = [alike[0], alike.at(-1)] as [Unit, Unit];
        if (isPrinted) this.notePrinted(alike);
        folded.text += `${first.lead}${first.text}[… alike to ${last.refs[0]}]`;
        at += alike.length;
        continue;
      }
      const before = runAt(units, at, views);
      const run = units.slice(at, at + Math.max(1, before.length));
      const summary = before.length > 0 ? summaryOf(run) : undefined;
      const hasMoved = run.some(({ isCurrent }, index) => isCurrent !== before[index]?.isCurrent);
      const printed = summary ? run.filter(({ isCurrent }) => hasMoved && isCurrent) : run;
      if (summary) folded.aliases.push(...this.#carryOver(before, run));
      if (isPrinted) this.notePrinted(printed);
      folded.text += summary
        ? [run[0]?.lead, summary, ...printed.map(({ text }) => text)].join("")
        : run.map(({ lead, text }) => lead + text).join("");
      at += run.length;
    }
    return folded;
  }

  #carryOver(before: Unit[], now: Unit[]): Folded["aliases"] {
    const olds = before.flatMap(({ refs }) => refs);
    return now
      .flatMap(({ refs }) => refs)
      .flatMap((ref, index) => {
        const names = (this.#printedAs.get(olds[index] ?? "") ?? []).filter((name) => name !== ref);
        this.#addNames(ref, names);
        return names.map((name): [string, string] => [name, ref]);
      });
  }

  #addNames(ref: string, names: string[]): void {
    this.#printedAs.set(ref, [...new Set([...(this.#printedAs.get(ref) ?? []), ...names])].slice(-MOST_VIEWS));
    if (this.#printedAs.size > MOST_REFS) this.#printedAs.delete(this.#printedAs.keys().next().value ?? "");
  }
}

/** The longest run from here that stood just so in the newest view to have it, so that "as before" has one meaning. */
function runAt(units: Unit[], at: number, views: Seen[]): Unit[] {
  const newestWith = (unit: Unit | undefined): Seen | undefined =>
    views.find(({ places }) => places.has(unit?.key ?? ""));
  const view = newestWith(units[at]);
  let best: Unit[] = [];
  for (const start of view?.places.get(units[at]?.key ?? "") ?? []) {
    const goesOn = (unit: Unit | undefined, old: Unit | undefined): boolean =>
      unit !== undefined && unit.key === old?.key && (unit.key.length < TELLING_KEY || newestWith(unit) === view);
    let length = 0;
    while (goesOn(units[at + length], view?.units[start + length])) length++;
    // A landmark or heading at its end belongs to what follows.
    while (length > 0 && opensSomething(units, at + length - 1)) length--;
    if (length > best.length) best = view?.units.slice(start, start + length) ?? [];
  }
  return best;
}

/** The controls from here that nothing but their consecutive refs tells apart, as a chart's cells. */
function alikeAt(units: Unit[], at: number): Unit[] {
  let end = at + 1;
  const numberOf = (unit: Unit | undefined): number => Number(unit?.refs.join().slice(1) || Number.NaN);
  while (units[end]?.key === units[at]?.key && numberOf(units[end]) === numberOf(units[end - 1]) + 1) end++;
  return units.slice(at, end);
}

function opensSomething(units: Unit[], at: number): boolean {
  const [unit, next] = [units[at], units[at + 1]];
  if (!unit || !next) return false;
  return unit.text.startsWith("#") || (unit.lead !== "" && next.lead.length > unit.lead.length);
}

function summaryOf(run: Unit[]): string | undefined {
  if (run.length < 2 || run.reduce((sum, { text }) => sum + text.length, 0) < SHORTEST_RUN) return undefined;
  const first = run.map((unit) => wordsOf(unit, "first")).find(Boolean);
  const last = run.map((unit) => wordsOf(unit, "last")).findLast(Boolean);
  return first && last ? `[as before "${first}"…"${last}"]` : undefined;
}
