// What a page script cannot learn by itself: an element's listeners, and its closed shadow root.
import { randomUUID } from "node:crypto";
import type { Frame } from "./frame.ts";
import { SANDBOX } from "./page-script.ts";

/** No page can guess it, so none can hear the question. */
const QUESTION = `itb-${randomUUID()}`;

/**
 * Runs in the page's own world, ahead of its scripts, where DevTools lends it `getEventListeners`. It leaves no name
 * behind, and keeps the built-ins that it needs. The roots of React listen for everything, and so for nothing.
 */
const ANSWERER = `(() => {
  if (typeof getEventListeners !== "function") return;
  const listenersOf = getEventListeners, { keys } = Object, bind = (method) => Function.prototype.call.bind(method);
  const getter = (type, name) => bind(Object.getOwnPropertyDescriptor(type.prototype, name).get);
  const [yes, stop, path] = ["preventDefault", "stopImmediatePropagation", "composedPath"].map((name) => bind(Event.prototype[name]));
  const [related, detail, begins] = [getter(MouseEvent, "relatedTarget"), getter(UIEvent, "detail"), bind("".startsWith)];
  addEventListener("${QUESTION}", (event) => {
    stop(event);
    const element = related(event) ?? path(event)[0], own = listenersOf(element), names = keys(element);
    if (keys(own).length > 20) return;
    let click = own.click || own.dblclick, press = own.mousedown || own.pointerdown || own.mouseup || own.pointerup;
    for (let index = 0; index < names.length; index++) {
      const name = names[index], props = begins(name, "__reactProps$") && element[name];
      click ||= name === "__click" || name === "$$click" || (props && props.onDoubleClick);
      press ||= props && (props.onMouseDown || props.onPointerDown);
    }
    if (click || (press && !detail(event))) yes(event);
  }, true);
})()`;

/** An event at the window is cheap, but would hide an element in a shadow root. */
const ASKER = `globalThis[Symbol.for("itb.listeners")] = (element) => {
  const view = element.ownerDocument.defaultView, isLight = Node.prototype.getRootNode.call(element).nodeType === 9;
  const ask = (detail) => !EventTarget.prototype.dispatchEvent.call(isLight ? view : element,
    new MouseEvent("${QUESTION}", { detail, cancelable: true, composed: true, relatedTarget: isLight ? element : null }));
  return view && ask(0) ? (ask(1) ? "click" : "press") : undefined;
}`;

const watched = new WeakMap<Frame, Promise<unknown>>();

/**
 * From now on, page scripts in this frame's process have `globalThis[Symbol.for("itb.listeners")]`: a function that
 * tells whether an element listens for a `click`, or only for a `press`. It does nothing without DevTools.
 */
export async function exposeListeners(frame: Frame): Promise<void> {
  if (!frame.tab.context.browser.hasDevTools) return;
  const add = (script: object): Promise<unknown> =>
    frame.tab.ask(() => frame.devTools("Page.addScriptToEvaluateOnNewDocument", { ...script, runImmediately: true }));
  if (!watched.has(frame)) {
    const scripts = [
      { source: ANSWERER, includeCommandLineAPI: true },
      { source: ASKER, worldName: SANDBOX },
    ];
    // A frame that cannot be asked now has no listeners to tell of.
    watched.set(frame, Promise.allSettled(scripts.map(add)));
  }
  await watched.get(frame);
}

interface SerializedNode {
  sharedId?: string;
  value?: { shadowRoot?: { sharedId?: string } | null };
}

/** Lets page scripts read the closed roots of these held elements as their `shadowRoot`. Resolves to how many have one. */
export async function exposeClosedRoots(frame: Frame, keys: string[]): Promise<number> {
  const call = { target: { context: frame.id, sandbox: SANDBOX }, awaitPromise: false };
  const expression = `${JSON.stringify(keys)}.map((key) => globalThis[Symbol.for("itb.driver")].api.reveal(key, "owner")[0])`;
  const serializationOptions = { maxDomDepth: 0, includeShadowTree: "all" } as const;
  const answer = await frame.tab.ask((client) => client.scriptEvaluate({ ...call, expression, serializationOptions }));
  const hosts = answer.type === "success" ? (answer.result as { value: SerializedNode[] }).value : [];
  const roots = hosts.flatMap(({ value }) =>
    value?.shadowRoot?.sharedId ? { sharedId: value.shadowRoot.sharedId } : [],
  );
  if (roots.length === 0) return 0;
  // A property of the sandbox's own wrapper, which the page does not see.
  const functionDeclaration = `(...roots) => { for (const value of roots) Object.defineProperty(value.host, "shadowRoot", { value }) }`;
  await frame.tab.ask((client) => client.scriptCallFunction({ ...call, functionDeclaration, arguments: roots }));
  return roots.length;
}
