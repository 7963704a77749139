export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export interface Contender {
  /** Not timed. */
  prepare?(round: number): Promise<unknown>;
  work(round: number): Promise<unknown>;
}

/** The median milliseconds of each. They take turns, so that a noisy moment costs them all alike. A first round is not counted. */
export async function turnAbout<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { contender, times } of entries) {
      await contender.prepare?.(round);
      times.push(await timed(() => contender.work(round)));
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times.slice(1))])) as Record<Name, number>;
}

/** Adds an element and takes the last one away, so that no cache can answer. */
export const CHANGE_DOM =
  "(document.getElementById('bench-mark')?.remove(), document.body.append(Object.assign(document.createElement('span'), {id: 'bench-mark', textContent: Math.random()})), 0)";
