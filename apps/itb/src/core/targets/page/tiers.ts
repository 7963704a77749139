/** The items in groups of equal rank, the lowest first. */
export function tiersOf<Item>(items: Item[], rankOf: (item: Item) => number): Item[][] {
  const tiers = new Map<number, Item[]>();
  for (const item of items) {
    const rank = rankOf(item);
    if (!tiers.get(rank)?.push(item)) tiers.set(rank, [item]);
  }
  return [...tiers].sort(([a], [b]) => a - b).map(([, tier]) => tier);
}
