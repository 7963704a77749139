import type { local } from "webdriver";
import { DriverError, type DriverErrorCode, lostItsDocument } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { PageAnswer } from "../page/expose.ts";
import { driverScript, type PageScript, SANDBOX } from "./page-script.ts";
import type { Tab } from "./tab.ts";
import type { ElementHandle } from "./types.ts";

type Arguments<F> = F extends (...args: infer A) => unknown ? A : never;
type Result<F> = F extends (...args: never[]) => infer R ? Awaited<R> : never;

/** How often a call starts again because a navigation took its document away. */
const RESTARTS = 8;

const wentAway = (): DriverError =>
  new DriverError("stale", "The document went away while it was read.", "Take a new snapshot.");

function unwrap(answer: PageAnswer): unknown {
  if (!answer.error) return answer.value;
  const { code = "internal", message, hint = "This is a bug; please report it.", details } = answer.error;
  throw new DriverError(code as DriverErrorCode, message, hint, details);
}

/** A document's place in a tab: the top one, or a frame. */
export class Frame {
  readonly tab: Tab;
  readonly id: string;
  readonly parent: Frame | undefined;
  url: string;

  /** @internal */
  constructor(tab: Tab, id: string, url: string, parent?: Frame) {
    this.parent = parent;
    this.tab = tab;
    this.id = id;
    this.url = url;
  }

  /** Calls a function of a page script in one round trip. Arguments and result travel as JSON. */
  async call<Api, Name extends keyof Api & string>(
    script: PageScript<Api>,
    name: Name,
    ...args: Arguments<Api[Name]>
  ): Promise<Result<Api[Name]>> {
    const answer = await this.#invoke(script, `(${JSON.stringify(name)},${JSON.stringify(JSON.stringify(args))})`);
    return unwrap(JSON.parse((answer as { value: string }).value)) as Result<Api[Name]>;
  }

  /** Sends a DevTools command to the process that shows this frame. It has no time limit of its own. */
  async devTools<Result>(method: string, params: object = {}): Promise<Result> {
    const { cdp } = this.tab.context.browser;
    return cdp.send(method, params, await cdp.sessionOf(this.id));
  }

  /** Hears a DevTools event of the process that shows this frame now. Resolves to the function that stops listening. */
  async onDevTools<Params>(event: string, listener: (params: Params) => void): Promise<() => void> {
    const { cdp } = this.tab.context.browser;
    const own = await cdp.sessionOf(this.id);
    return cdp.on<Params>(event, (params, session) => session === own && listener(params));
  }

  /** The frame that an iframe element shows. */
  async frameOf(iframe: ElementHandle): Promise<Frame | undefined> {
    const { window } = await this.reveal(iframe.key, "content");
    return window;
  }

  /** @internal The protocol's own reference to a held element, with the frame that it is in, or that it shows. */
  async reveal(key: string, which: "owner" | "content"): Promise<{ sharedId?: string; window?: Frame }> {
    const answer = await this.#invoke(driverScript, `.api.reveal(${JSON.stringify(key)},"${which}")`);
    const [node, window] = (answer as unknown as { value: [{ sharedId?: string }?, { value?: { context: string } }?] })
      .value;
    return { sharedId: node?.sharedId, window: this.tab.frames.get(window?.value?.context ?? "") };
  }

  async #invoke(script: PageScript<unknown>, suffix: string): Promise<local.ScriptRemoteValue> {
    const call = `globalThis[Symbol.for("itb.${script.name}")]?.${suffix.replace(/^\./, "")}`;
    for (let restarts = 0; ; restarts++) {
      try {
        const answer = await this.#evaluate(call);
        if (answer.type !== "undefined") return answer;
        // A document that was open before we came has missed the preload script too.
        const missed =
          script === driverScript ? "" : `if(!globalThis[Symbol.for("itb.driver")]){${driverScript.source}}`;
        // Apart from the call, the text is always the same, so the browser compiles it once for all documents of a process.
        await this.#evaluate(`${missed};${script.source};0`);
        const first = await this.#evaluate(call);
        if (first.type !== "undefined") return first;
        if (restarts >= RESTARTS) throw wentAway();
      } catch (error) {
        if (!lostItsDocument(error)) throw error;
        await sleep(20 * restarts);
        this.tab.assertUsable();
        if (restarts < RESTARTS && this.tab.frames.has(this.id)) continue;
        throw wentAway();
      }
    }
  }

  async #evaluate(expression: string): Promise<local.ScriptRemoteValue> {
    const target = { context: this.id, sandbox: SANDBOX };
    const result = await this.tab.ask((client) =>
      client.scriptEvaluate({ expression, target, awaitPromise: true, serializationOptions: { maxDomDepth: 0 } }),
    );
    if (result.type === "success") return result.result;
    throw new DriverError("internal", `Page code failed: ${result.exceptionDetails.text}`, "Please report this bug.");
  }
}
