import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectMcp, type Place, run, type Served, type Tool } from "./tool.ts";

export const ITB = fileURLToPath(new URL("../../../itb/dist/bin/itb.js", import.meta.url));

const PEERS = { "agent-browser": "0.41", "@playwright/cli": "0.1" };
const PEER_FOLDER = fileURLToPath(new URL("../../node_modules/.cache/peers", import.meta.url));
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
const CHROMIUM_ARGS = [...QUIET, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const inPeers = (path: string): string => join(PEER_FOLDER, "node_modules", path);
const AGENT_BROWSER = inPeers(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);

/** Installs the peers apart from the workspace, and resolves to their names with their versions. */
export async function installPeers(): Promise<string[]> {
  if (!existsSync(AGENT_BROWSER)) {
    mkdirSync(PEER_FOLDER, { recursive: true });
    writeFileSync(join(PEER_FOLDER, "package.json"), JSON.stringify({ private: true, dependencies: PEERS }));
    await run({ cwd: PEER_FOLDER, env: process.env }, "npm", "install", "--ignore-scripts", "--prefix", PEER_FOLDER);
  }
  chmodSync(AGENT_BROWSER, 0o755);
  return Object.keys(PEERS).map(
    (name) => `${name} ${JSON.parse(readFileSync(inPeers(`${name}/package.json`), "utf8")).version}`,
  );
}

export function itb(place: Place, browser: string): Tool & { call(...args: string[]): Promise<string> } {
  const call = (command: string, ...args: string[]): Promise<string> =>
    run(place, process.execPath, ITB, command, browser, ...args);
  return {
    name: browser === "chromium" ? "ITB" : "ITB on Firefox",
    call,
    start: (url) => run(place, process.execPath, ITB, "start", url, "--name", browser, "--browser", browser),
    fitViewport: async () => {},
    navigate: (url) => call("navigate", url),
    evaluate: (expression) => call("eval", expression),
    snapshot: (...options) => call("screenshot", "--no-wait-stable", ...options),
    stop: () => call("stop"),
  };
}

export async function itbOverMcp(
  place: Place,
  browser: string,
): Promise<Served & { call(name: string, args: object): Promise<string> }> {
  const mcp = await connectMcp(
    { ...place, env: { ...place.env, ITB_BROWSER: browser } },
    process.execPath,
    ITB,
    "mcp",
    "--tools",
    "eval",
  );
  await mcp.call("start", {});
  return {
    call: mcp.call,
    navigate: (url) => mcp.call("navigate", { url }),
    evaluate: (source) => mcp.call("eval", { source }),
    snapshot: () => mcp.call("screenshot", { no_wait_stable: true }),
    clickAndSnapshot: (id) => mcp.call("cursor", { id, click: true, no_wait_stable: true }),
    visitAndSnapshot: (url) => mcp.call("navigate", { url, no_wait_stable: true }),
    stop: mcp.close,
  };
}

function agentBrowserPlace({ cwd, env }: Place, chromium: string): Place {
  const own = {
    AGENT_BROWSER_EXECUTABLE_PATH: chromium,
    AGENT_BROWSER_ARGS: CHROMIUM_ARGS.join(","),
    AGENT_BROWSER_SOCKET_DIR: cwd,
  };
  return { cwd, env: { ...env, ...own } };
}

export function agentBrowser(place: Place, chromium: string): Tool {
  const call = (...args: string[]): Promise<string> => run(agentBrowserPlace(place, chromium), AGENT_BROWSER, ...args);
  return {
    name: "agent-browser",
    start: (url) => call("open", url),
    fitViewport: () => call("set", "viewport", "1024", "800"),
    navigate: (url) => call("open", url),
    evaluate: (expression) => call("eval", expression),
    snapshot: (...options) => call("snapshot", ...options),
    stop: () => call("close"),
  };
}

/** It drives the browser that `agentBrowser` has started. */
export async function agentBrowserOverMcp(place: Place, chromium: string): Promise<Served> {
  const mcp = await connectMcp(agentBrowserPlace(place, chromium), AGENT_BROWSER, "mcp");
  // Its tool leaves the text out unless asked; ours has it.
  const snapshot = (): Promise<string> => mcp.call("agent_browser_snapshot", { interactive: false });
  return {
    navigate: (url) => mcp.call("agent_browser_open", { url }),
    evaluate: (script) => mcp.call("agent_browser_eval", { script }),
    snapshot,
    clickAndSnapshot: (id) => mcp.call("agent_browser_click", { selector: `#${id}` }).then(snapshot),
    visitAndSnapshot: (url) => mcp.call("agent_browser_open", { url }).then(snapshot),
    stop: mcp.close,
  };
}

export function playwright(place: Place, chromium: string): Tool {
  const config = join(place.cwd, "playwright.json");
  const launchOptions = { executablePath: chromium, headless: true, chromiumSandbox: false, args: QUIET };
  const browser = {
    browserName: "chromium",
    isolated: true,
    launchOptions,
    contextOptions: { viewport: { width: 1024, height: 800 } },
  };
  writeFileSync(config, JSON.stringify({ browser }));
  const quiet = { ...place, env: { ...place.env, NO_UPDATE_NOTIFIER: "1" } };
  const call = (...args: string[]): Promise<string> =>
    run(quiet, process.execPath, inPeers("@playwright/cli/playwright-cli.js"), "-s=bench", ...args);
  return {
    name: "playwright-cli",
    start: (url) => call("open", url, `--config=${config}`),
    fitViewport: async () => {},
    navigate: (url) => call("goto", url),
    evaluate: (expression) => call("eval", `() => ${expression}`),
    snapshot: () => call("snapshot"),
    stop: () => call("close"),
  };
}
