import { expect, test } from "vitest";
import { offsetsOf } from "../../src/input/matches.ts";

const DEPOTS = `depots:
  cork:
    limits:
      max: 5
    contact: cork@port.test
  kiel:
    limits:
      max: 5
  oslo:
    docks: 2
# Spare
max: 5
max: 5`;

const linesNear = (near) => offsetsOf(DEPOTS, "max: 5", { near }).map((at) => DEPOTS.slice(0, at).split("\n").length);

test("near goes by the block that the words head or lie in, and else by a heading", () => {
  expect(["cork", "Kiel", "port.test", "# Spare"].map(linesNear)).toEqual([[4], [8], [4], [12]]);
});

test("a block without the match does not borrow its neighbour's", () => {
  for (const near of ["oslo", "docks", "nowhere"]) expect(() => linesNear(near)).toThrow(/no "max: 5" near/);
  expect(() => linesNear("limits")).toThrow(/2 times/);
});
