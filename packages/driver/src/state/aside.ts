import { ProtocolError } from "../common/error.ts";
import { inTime } from "../common/time.ts";
import type { Tab } from "../core/tab.ts";
import type { UserContext } from "../core/user-context.ts";

/** Only a document of an origin reaches its storage. So a tab aside goes there, and we answer in the server's place. */
export async function visitEach(
  context: UserContext,
  origins: string[],
  work: (tab: Tab, origin: string) => Promise<void>,
): Promise<void> {
  if (origins.length === 0) return;
  const { client, delegate } = context.browser;
  const tab = await context.openAside();
  tab.getsEmptyPages = true;
  let intercept: string | undefined;
  try {
    ({ intercept } = await inTime(client.networkAddIntercept({ phases: ["beforeRequestSent"], contexts: [tab.id] })));
    await inTime(delegate.bypassServiceWorkers(tab));
    for (const origin of origins) {
      const go = { context: tab.id, url: `${origin}/.itb-storage`, wait: "complete" } as const;
      await tab
        .ask(() => client.browsingContextNavigate(go))
        .catch((error) => {
          // The work then finds that it is not on the origin.
          if (!(error instanceof ProtocolError)) throw error;
        });
      await work(tab, origin);
    }
  } finally {
    await tab.close();
    if (intercept) client.networkRemoveIntercept({ intercept }).catch(() => {});
  }
}
