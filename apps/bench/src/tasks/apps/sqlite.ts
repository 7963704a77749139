import { PYTHON } from "../common/install.ts";
import { output } from "../common/programs.ts";
import { factsOf, type State } from "../common/task.ts";

// Node 20 has no SQLite, and Django's Python is at hand.
const RUNNER = `
import json, sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=30)
db.row_factory = sqlite3.Row
with db: print(json.dumps([[dict(row) for row in db.execute(sql)] for sql in sys.argv[2:]]))`;

export async function runSql(file: string, statements: string[]): Promise<Record<string, unknown>[][]> {
  return JSON.parse(await output(PYTHON, ["-c", RUNNER, file, ...statements]));
}

/** Each row is a thing, named by its column `thing`. A second thing of one name is a fact too. */
export async function stateFromSql(file: string, queries: string[]): Promise<State> {
  const state: State = {};
  const seen = new Set<string>();
  for (const { thing, ...fields } of (await runSql(file, queries)).flat()) {
    let name = String(thing);
    while (seen.has(name)) name += " (again)";
    seen.add(name);
    Object.assign(state, factsOf(name, fields));
  }
  return state;
}
