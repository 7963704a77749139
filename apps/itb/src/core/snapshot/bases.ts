// What the next diff compares with: for each tab, the last snapshot taken with each set of options.
import type { Snapshot } from "@itb/transform";
import type { Session } from "../session/session.ts";

const MOST_KEPT = 6;

export interface Base {
  tree: Snapshot;
  document: string;
}

const bases = new WeakMap<object, Map<string, Base>>();

export function basesOf({ tabs }: Session): Map<string, Base> {
  const tab = tabs.pane ?? tabs.active ?? {};
  if (!bases.has(tab)) bases.set(tab, new Map());
  return bases.get(tab) as Map<string, Base>;
}

export function keepBase(session: Session, view: string, base: Base): void {
  const kept = basesOf(session);
  kept.delete(view);
  kept.set(view, base);
  const isPart = (name: string): boolean => JSON.parse(name)[1] !== null;
  for (const [name, { document }] of kept)
    if (document !== base.document || (kept.size > MOST_KEPT && isPart(name))) kept.delete(name);
}
