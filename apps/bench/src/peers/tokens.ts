import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { OPENING_MS } from "./pages.ts";
import type { Place } from "./tool.ts";
import { agentBrowser, itb, playwright } from "./tools.ts";

export type TokenFigures = Record<"tokens", Record<string, number>>;

/** In sessions of their own, since a tool's refs grow longer with every snapshot that is timed. */
export async function measureTokens(place: Place, chromium: string, urls: string[]): Promise<TokenFigures[]> {
  const [ours, peer, other] = [itb(place, "chromium"), agentBrowser(place, chromium), playwright(place, chromium)];
  const tools = [ours, peer, other];
  try {
    for (const tool of tools) await tool.start("about:blank").then(tool.fitViewport);
    const all: TokenFigures[] = [];
    for (const url of urls) {
      for (const tool of tools) await tool.navigate(url);
      await sleep(OPENING_MS);
      const texts = {
        "ITB outline": await ours.snapshot("--format", "outline"),
        "ITB XML": await ours.snapshot(),
        "ITB outline --full": await ours.snapshot("--format", "outline", "--full"),
        "ITB XML --full": await ours.snapshot("--full"),
        "agent-browser -i -c": await peer.snapshot("-i", "-c"),
        "agent-browser": await peer.snapshot(),
        "playwright-cli": await other.snapshot(),
      };
      all.push({ tokens: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, countTokens(text)])) });
    }
    return all;
  } finally {
    for (const tool of tools) await tool.stop().catch(() => {});
  }
}
