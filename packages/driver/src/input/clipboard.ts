// All contexts of a browser share its clipboard. So each keeps what it copied, and puts that there for a paste.
import { DriverError } from "../common/error.ts";
import type { Browser } from "../core/browser.ts";
import type { Frame } from "../core/frame.ts";
import { SANDBOX } from "../core/page-script.ts";

const turns = new WeakMap<Browser, Promise<unknown>>();

async function fillClipboard(frame: Frame, items: Record<string, string>): Promise<void> {
  const expression = `globalThis[Symbol.for("itb.driver")].api.writeClipboard(${JSON.stringify(items)})`;
  const target = { context: frame.id, sandbox: SANDBOX };
  const answer = await frame.tab.ask((client) =>
    client.scriptEvaluate({ expression, target, awaitPromise: true, userActivation: true }),
  );
  if (answer.type === "success" && answer.result.type === "boolean" && answer.result.value) return;
  throw new DriverError("unsupported", "The clipboard cannot be set from here.", "Type the text instead.");
}

/** Runs `paste` while the browser's clipboard holds what this frame's context has in its own. */
export function withOwnClipboard(frame: Frame, paste: () => Promise<void>): Promise<void> {
  const { context } = frame.tab;
  const { browser } = context;
  const take = async (): Promise<void> => {
    // What the page copied itself may be more than was noted of it, such as a picture.
    if (browser.lastCopied !== context.clipboard) await fillClipboard(frame, context.clipboard ?? { "text/plain": "" });
    browser.lastCopied = context.clipboard;
    await paste();
  };
  const turn = (turns.get(browser) ?? Promise.resolve()).then(take);
  turns.set(
    browser,
    turn.catch(() => {}),
  );
  return turn;
}
