import type { remote } from "webdriver";
import { DriverError, lostItsDocument, ProtocolError } from "../common/error.ts";
import { seconds, sleep } from "../common/time.ts";
import type { Frame } from "./frame.ts";
import { driverScript, SANDBOX } from "./page-script.ts";
import type { ElementHandle, Point, Spot } from "./types.ts";

/** `name` is the accessible one, whole: a button's text, or a field's label. */
export type Locator = { css: string } | { xpath: string } | { role?: string; name?: string };

const MOST_FOUND = 100;
const RETRY_MS = 50;
const HOLD = `(...nodes) => JSON.stringify(nodes.map((node) => globalThis[Symbol.for("itb.driver")].api.hold(node)))`;

function toProtocol(locator: Locator): remote.BrowsingContextLocator {
  if ("css" in locator) return { type: "css", value: locator.css };
  return "xpath" in locator ? { type: "xpath", value: locator.xpath } : { type: "accessibility", value: locator };
}

/** Calls a function on nodes, in the sandbox. It answers in JSON. */
async function callOn<Result>(
  frame: Frame,
  nodes: { sharedId?: string }[],
  functionDeclaration: string,
): Promise<Result> {
  const target = { context: frame.id, sandbox: SANDBOX };
  const args = nodes.map(({ sharedId = "" }) => ({ sharedId }));
  const answer = await frame.tab.ask((client) =>
    client.scriptCallFunction({ functionDeclaration, target, arguments: args, awaitPromise: false }),
  );
  if (answer.type === "exception") throw new ProtocolError("javascript error", answer.exceptionDetails.text);
  return JSON.parse((answer.result as { value: string }).value);
}

async function nodesIn(frame: Frame, locator: remote.BrowsingContextLocator): Promise<{ sharedId?: string }[]> {
  const params = { context: frame.id, locator, maxNodeCount: MOST_FOUND, serializationOptions: { maxDomDepth: 0 } };
  return (await frame.tab.ask((client) => client.browsingContextLocateNodes(params))).nodes;
}

/** The first 100 elements of a frame's document that match now. */
export async function findElements(frame: Frame, locator: Locator): Promise<ElementHandle[]> {
  try {
    // This installs the driver's script in a document that was open before we came.
    await frame.call(driverScript, "address");
    const keys = await callOn<string[]>(frame, await nodesIn(frame, toProtocol(locator)), HOLD);
    return keys.map((key) => ({ frame, key }));
  } catch (error) {
    if (lostItsDocument(error)) return [];
    if (!(error instanceof ProtocolError) || !error.kind.startsWith("invalid")) throw error;
    throw new DriverError("usage", `${JSON.stringify(locator)} is no valid locator.`, "Check its syntax.");
  }
}

/** Waits for an element that matches. Throws `not_found` if none comes, and `ambiguous` for several. */
export async function findElement(frame: Frame, locator: Locator, timeoutMs = 5000): Promise<ElementHandle> {
  const what = JSON.stringify(locator);
  for (const end = performance.now() + timeoutMs; ; await sleep(RETRY_MS)) {
    const [element, other] = await findElements(frame, locator);
    if (other) throw new DriverError("ambiguous", `Several elements match ${what}.`, "Narrow the locator.");
    if (element) return element;
    if (performance.now() >= end)
      throw new DriverError("not_found", `Nothing matched ${what} in ${seconds(timeoutMs)}.`, "Check the locator.");
  }
}

function middleOf(element: Element): string {
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return JSON.stringify(width && height ? { x: x + width / 2, y: y + height / 2 } : null);
}

function cornerOf(iframe: Element): string {
  const [{ x, y }, { paddingLeft, paddingTop }] = [iframe.getBoundingClientRect(), getComputedStyle(iframe)];
  const [left, top] = [Number.parseFloat(paddingLeft), Number.parseFloat(paddingTop)];
  return JSON.stringify({ x: x + iframe.clientLeft + left, y: y + iframe.clientTop + top });
}

/** Scrolls an element into view, and resolves to its middle, for the mouse. It does not look at what lies over it. */
export async function centerOf({ frame, key }: ElementHandle): Promise<Spot> {
  const node = await frame.reveal(key, "owner");
  if (!node.sharedId) throw new DriverError("stale", "The element has left the page.", "Find it again.");
  const inner = await callOn<Point | null>(frame, [node], String(middleOf));
  if (!inner) throw new DriverError("not_actionable", "The element takes no room.", "Wait until it shows.");
  const spot: Spot = { ...inner, inner: frame.parent && { ...inner, frame } };
  for (let child = frame; child.parent; child = child.parent) {
    const iframes = await nodesIn(child.parent, { type: "context", value: { context: child.id } });
    const corner = await callOn<Point>(child.parent, iframes, String(cornerOf));
    spot.x += corner.x;
    spot.y += corner.y;
  }
  return spot;
}
