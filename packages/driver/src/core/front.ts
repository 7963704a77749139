import { within } from "../common/time.ts";
import { SANDBOX } from "./page-script.ts";
import type { Tab } from "./tab.ts";
import type { UserContext } from "./user-context.ts";

/** A tab that has been put to sleep never answers. */
const ANSWER_LIMIT_MS = 2000;

function prominence(): number {
  return Number(document.visibilityState === "visible") * 2 + Number(document.hasFocus());
}

async function prominenceOf(tab: Tab): Promise<number> {
  const target = { context: tab.id, sandbox: SANDBOX };
  const asked = tab.client.scriptEvaluate({ expression: `(${prominence})()`, target, awaitPromise: false });
  const answer = await within(ANSWER_LIMIT_MS, asked).catch(() => {});
  return answer?.type === "success" && answer.result.type === "number" ? Number(answer.result.value) : -1;
}

/** The tab that a person is looking at: of those that show, the one with the focus. */
export async function tabInFront({ tabs }: UserContext): Promise<Tab | undefined> {
  const ranked = await Promise.all(tabs.map(async (tab) => ({ tab, rank: await prominenceOf(tab) })));
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.tab;
}
