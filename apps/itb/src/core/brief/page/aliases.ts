import { reader } from "../../page/reader.ts";

const aliases = new Map<string, string>();
const byOwnId = reader.byId.bind(reader);
reader.byId = (id) => {
  const own = byOwnId(id);
  const alias = aliases.get(id);
  return own.length === 0 && alias !== undefined ? byOwnId(alias) : own;
};

/** Lets refs that an earlier document gave out name their like in this one. */
export function addAliases(pairs: [string, string][]): void {
  for (const [earlier, now] of pairs) aliases.set(earlier, now);
}
