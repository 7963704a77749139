import { setTimeout as sleep } from "node:timers/promises";
import { OPENING_MS } from "./pages.ts";
import { CHANGE_DOM, type Contender, turnAbout } from "./timing.ts";
import type { Place, Served, Tool } from "./tool.ts";
import { agentBrowser, agentBrowserOverMcp, itb, itbOverMcp, playwright } from "./tools.ts";

/** One page's figures, by measure and then by tool. */
export type Figures = Record<"cli" | "mcp" | "click" | "visit", Record<string, number>>;

/** A call over MCP is so short that one stray pause weighs much, so it is timed more often. */
const MCP_ROUNDS_FACTOR = 3;
const VISIT_ROUNDS = 3;
/** Two, so that the pointer has to move for each click. */
const BUTTONS = [0, 1].map((n) => {
  const style = `position:fixed;z-index:99999;top:300px;left:${500 + 200 * n}px`;
  return `<button id="bench-${n}" style="${style}" onclick="textContent='Clicked '+Math.random()">Click</button>`;
});
const ADD_BUTTONS = `(document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(BUTTONS.join(""))}), 0)`;

const afterChange = (tool: Tool | Served, work: () => Promise<unknown>): Contender => ({
  prepare: () => tool.evaluate(CHANGE_DOM),
  work,
});

function clicking(click: (id: string) => Promise<string>): Contender {
  return {
    async work(round) {
      if (!(await click(`bench-${round % 2}`)).includes("Clicked 0."))
        throw new Error("the snapshot does not show the click");
    },
  };
}

const visiting = (tool: Served, url: string): Contender => ({
  // The other tool's page may still be in its opening animation.
  prepare: () => tool.navigate("about:blank").then(() => sleep(OPENING_MS / 2)),
  work: () => tool.visitAndSnapshot(url),
});

/** Snapshots and clicks on each page, with every tool running at once. */
export async function measureSteps(place: Place, chromium: string, urls: string[], rounds: number): Promise<Figures[]> {
  const [ours, onFirefox, peer, other] = [
    itb(place, "chromium"),
    itb(place, "firefox"),
    agentBrowser(place, chromium),
    playwright(place, chromium),
  ];
  const running: (Tool | Served)[] = [];
  try {
    for (const tool of [ours, onFirefox, peer, other]) {
      running.push(tool);
      await tool.start("about:blank");
      await tool.fitViewport();
    }
    const [served, servedOnFirefox] = [await itbOverMcp(place, "chromium"), await itbOverMcp(place, "firefox")];
    const peerServed = await agentBrowserOverMcp(place, chromium);
    running.unshift(served, servedOnFirefox, peerServed);
    const all: Figures[] = [];
    for (const url of urls) {
      console.error(url);
      for (const tool of running) if (tool !== peerServed) await tool.navigate(url);
      await sleep(OPENING_MS);
      const cli = await turnAbout(rounds, {
        ITB: afterChange(ours, () => ours.snapshot()),
        "ITB, settled": afterChange(ours, () => ours.call("screenshot")),
        "ITB on Firefox": afterChange(onFirefox, () => onFirefox.snapshot()),
        "agent-browser": afterChange(peer, () => peer.snapshot()),
        "playwright-cli": afterChange(other, () => other.snapshot()),
      });
      const mcp = await turnAbout(rounds * MCP_ROUNDS_FACTOR, {
        ITB: afterChange(served, served.snapshot),
        "ITB, settled": afterChange(served, () => served.call("screenshot", {})),
        "ITB on Firefox": afterChange(servedOnFirefox, servedOnFirefox.snapshot),
        "agent-browser": afterChange(peerServed, peerServed.snapshot),
      });
      for (const tool of [served, servedOnFirefox, peerServed]) await tool.evaluate(ADD_BUTTONS);
      const click = await turnAbout(rounds * MCP_ROUNDS_FACTOR, {
        ITB: clicking(served.clickAndSnapshot),
        "ITB on Firefox": clicking(servedOnFirefox.clickAndSnapshot),
        "agent-browser": clicking(peerServed.clickAndSnapshot),
      });
      const settled = await turnAbout(rounds, {
        "ITB, settled": clicking((id) => served.call("cursor", { id, click: true })),
      });
      const visit = await turnAbout(Math.min(rounds, VISIT_ROUNDS), {
        ITB: visiting(served, url),
        "agent-browser": visiting(peerServed, url),
      });
      all.push({ cli, mcp, click: { ...click, ...settled }, visit });
    }
    return all;
  } finally {
    for (const tool of running) await tool.stop().catch(() => {});
  }
}
