// One flow, recorded on one implementation of TodoMVC, and replayed with other values on the rest.
import { join } from "node:path";
import { folder, itb, type Session } from "../library.ts";
import { foldersIn } from "./pages.ts";

const RECORDED = { first: "Buy milk", second: "Walk the dog", third: "Pay the rent" };
const OTHERS = { first: "Mend the gate", second: "Call Ada", third: "Water the plants" };
/** The words of each shown item, with a + if it is ticked. */
const ITEMS = `[...document.querySelectorAll("li")].filter((item) => item.checkVisibility() && item.querySelector("input[type=checkbox]"))
  .map((item) => (item.querySelector("input[type=checkbox]").checked ? "+" : "") + item.innerText.trim()).sort().join()`;

const expected = ({ second, third }: typeof RECORDED): string => [`+${second}`, third].sort().join();
const itemsIn = async (session: Session): Promise<string> => (await session.eval({ source: ITEMS })).value;

/** Adds three items, ticks the second and deletes the first, by the selectors that TodoMVC's template has. */
async function play(session: Session, url: string): Promise<void> {
  await session.navigate({ url });
  const adding = Object.values(RECORDED).map((text) => ({
    command: "input",
    selector: "#new-todo",
    text,
    submit: true,
  }));
  const click = (selector: string): object => ({ command: "cursor", click: true, selector: `#todo-list ${selector}` });
  const hover = { command: "cursor", selector: "#todo-list li:nth-of-type(1) label" };
  await session.do({
    steps: [...adding, click("li:nth-of-type(2) .toggle"), hover, click("li:nth-of-type(1) .destroy")],
  });
}

async function inFreshSession<T>(browser: string, use: (session: Session) => Promise<T>): Promise<T> {
  const session = await itb.start(undefined, { browser });
  return use(session).finally(() => session.stop());
}

type Verdict = "right" | "stopped" | "wrong" | "do not run";

/** Only implementations in which the steps work by their selectors count. The others need servers or files that the package lacks. */
async function verdictOn(url: string, file: string, browser: string): Promise<[Verdict, why?: string]> {
  const [error, items] = await inFreshSession(browser, async (session) => [
    await itb.replay(file, { session, base_url: url, var: OTHERS }).then(
      () => undefined,
      (thrown) => thrown,
    ),
    await itemsIn(session).catch(() => ""),
  ]);
  if (!error && items === expected(OTHERS)) return ["right"];
  const runs = await inFreshSession(browser, (session) => play(session, url).then(() => itemsIn(session))).catch(
    () => "",
  );
  if (runs !== expected(RECORDED)) return ["do not run"];
  return error ? ["stopped", `${error.message} ${JSON.stringify(error.candidates)}`] : ["wrong", items];
}

export async function tryImplementations(
  site: string,
  browser: string,
  sessions: number,
  only: string[],
): Promise<void> {
  const address = (name: string): string => `${site}/todomvc/examples/${name}/`;
  const file = join(folder, "todo.json");
  const counts = { right: 0, stopped: 0, wrong: 0, "do not run": 0 };
  const names = only.length > 0 ? only : foldersIn("todomvc", "examples").filter((each) => each !== "vanillajs");
  const queue = names.values();
  const work = async (): Promise<void> => {
    for (const name of queue) {
      const [verdict, why = ""] = await verdictOn(address(name), file, browser);
      counts[verdict]++;
      console.log(`${name}: ${verdict} ${why}`.trim());
    }
  };
  // This session also keeps the browser running.
  await inFreshSession(browser, async (session) => {
    await play(session, address("vanillajs"));
    await itb.saveFlow(session, { output: file, var: RECORDED });
    await Promise.all(Array.from({ length: sessions }, work));
  });
  console.log(counts);
  if (counts.wrong > 0) process.exitCode = 1;
}
