/** Code with indents, blank lines, and operators that a stray joiner would change. */
export const SOURCE = Array.from({ length: 30 }, (_, block) =>
  [`function fare${block}(miles) {`, "  const RATE = 0.19;", "", "  return miles * RATE - 1; // net", "}"].join("\n"),
).join("\n");
