import type { JournalEntry, JournalKinds } from "../../core/session/journal.ts";
import type { Session } from "../../core/session/session.ts";
import { count, flag } from "../../spec/options.ts";

export const logOptions = {
  since_action: flag("Only those since the last action began"),
  limit: count("Only the newest so many"),
};

export function entriesOf<Kind extends keyof JournalKinds>(
  { journal }: Session,
  kind: Kind,
  sinceAction?: boolean,
): JournalEntry<Kind>[] {
  const action = sinceAction ? journal.read("call").findLast(({ value }) => value.isAction) : undefined;
  return journal.read(kind).filter(({ time }) => time >= (action?.value.startedAt ?? 0));
}

export function newest<Item>(items: Item[], limit = items.length): [Item[], omitted: number | undefined] {
  return items.length > limit ? [items.slice(-limit), items.length - limit] : [items, undefined];
}
