import { shared } from "./shared.ts";

/** One change is over soon. A run of them may be a script's animation, whose next step needs longer to show. */
const QUIET_MS = 50;
const QUIET_AFTER_RUN_MS = 120;
const RUN_LENGTH = 3;
/** Only so long after a change are shadow roots searched for animations; there may be thousands of them. */
const RECENT_MS = 2000;
const MOST_UNSEARCHED = 2000;
const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

type Root = Document | ShadowRoot;

/** Watches a document, its open shadow roots and its same-origin frames for change. */
class Activity {
  onChange: (records: MutationRecord[]) => void = () => {};
  /** Hears of each document and shadow root once. */
  onRoot: (root: Root) => void = () => {};
  #changedAt = Number.NEGATIVE_INFINITY;
  #run = 0;
  #roots = new Set<Root>();
  /** New subtrees, and custom elements that may yet get a shadow root. */
  #unsearched: Element[] | "all" = "all";
  readonly #observer = new MutationObserver((records) => this.#take(records));

  start(): void {
    this.#watch(document);
    this.#unsearched = "all";
  }

  /** In how many milliseconds to ask again, or 0 if the page is at rest. */
  restsIn(): number {
    if (document.readyState === "loading" && this.#roots.size === 0) {
      if (!isWrittenInto()) return 20;
      this.start();
    }
    this.discover();
    const quietFor = performance.now() - this.#changedAt;
    const needed = this.#run >= RUN_LENGTH ? QUIET_AFTER_RUN_MS : QUIET_MS;
    if (quietFor < needed) return Math.ceil(needed - quietFor);
    for (const root of this.#roots) {
      if (root.nodeType !== Node.DOCUMENT_NODE && quietFor > RECENT_MS) continue;
      const animations =
        root.nodeType === Node.DOCUMENT_NODE ? Document.prototype.getAnimations.call(root) : root.getAnimations();
      if (animations.some(isFiniteAndRunning)) return 20;
    }
    return 0;
  }

  /** Finds the roots that have come since the last time, and lets go of those that have gone. */
  discover(): void {
    this.#take(this.#observer.takeRecords());
    for (const root of this.#roots) if (!isShown(root)) this.#roots.delete(root);
    this.#watchFrames(window);
    const subtrees = this.#unsearched === "all" ? [...this.#roots] : this.#unsearched;
    this.#unsearched = [];
    for (const subtree of subtrees) this.#search(subtree);
  }

  #touch = (): void => {
    const now = performance.now();
    this.#run = now - this.#changedAt < QUIET_AFTER_RUN_MS ? this.#run + 1 : 1;
    this.#changedAt = now;
  };

  #take(records: MutationRecord[]): void {
    if (records.length === 0) return;
    this.#touch();
    for (const { addedNodes } of records) {
      for (const node of addedNodes) if (node.nodeType === Node.ELEMENT_NODE) this.#searchLater(node as Element);
    }
    this.onChange(records);
  }

  #searchLater(element: Element): void {
    if (this.#unsearched !== "all" && this.#unsearched.push(element) > MOST_UNSEARCHED) this.#unsearched = "all";
  }

  #watch(root: Root): boolean {
    if (this.#roots.has(root)) return false;
    this.#roots.add(root);
    this.#observer.observe(root, EVERYTHING);
    EventTarget.prototype.addEventListener.call(root, "scroll", this.#touch, { capture: true, passive: true });
    this.onRoot(root);
    return true;
  }

  #watchFrames(parent: Window): void {
    for (let index = 0; index < parent.length; index++) {
      try {
        const frame = parent[index] as Window;
        if (this.#watch(frame.document)) this.#search(frame.document);
        this.#watchFrames(frame);
      } catch {
        // A cross-origin frame keeps to itself.
      }
    }
  }

  #search(subtree: Node): void {
    const walker = Document.prototype.createTreeWalker.call(document, subtree, NodeFilter.SHOW_ELEMENT);
    for (let node: Node | null = subtree; node; node = walker.nextNode()) {
      const { shadowRoot } = node as Element;
      if (shadowRoot?.nodeType === Node.DOCUMENT_FRAGMENT_NODE && this.#watch(shadowRoot)) this.#search(shadowRoot);
    }
  }
}

/** A blank document that a script writes into may stay "loading" for ever. No server has sent it. */
function isWrittenInto(): boolean {
  return window.opener !== null && !/^(https?|file):/.test(performance.getEntriesByType("navigation")[0]?.name ?? "");
}

function isShown(root: Root): boolean {
  try {
    return root.nodeType === Node.DOCUMENT_NODE ? (root as Document).defaultView !== null : root.isConnected;
  } catch {
    return false;
  }
}

export function isFiniteAndRunning(animation: Animation): boolean {
  const end = animation.effect?.getComputedTiming().endTime;
  return animation.playState === "running" && typeof end === "number" && Number.isFinite(end);
}

export const activity = (): Activity => shared("activity", () => new Activity());

/** In how many milliseconds to ask again, or 0 if the DOM, scrolling and finite animations are at rest. */
export function restsIn(): number {
  return activity().restsIn();
}
