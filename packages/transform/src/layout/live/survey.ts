import { rootOf } from "../../dom/lookup.ts";
import { get, hasAttribute, queryAll, tagOf } from "../../dom/nodes.ts";
import { NUDGE, type Pseudo, type Rect } from "../layout.ts";
import { currentRules, type Rules } from "./sheets.ts";
import { Watch } from "./watch.ts";

const watches = new WeakMap<Document, Watch>();
/** A box this far above the viewport is still asked whether its content overflows into it. */
const OVERFLOW_REACH = 2000;

/** Where to look in one document, as of now. Lives for one reading. */
export class Survey {
  readonly rules: Rules;
  private readonly document: Document;
  private readonly watch: Watch;
  private readonly shadowRules = new Map<Node, Rules>();
  private shadows: { roots: ShadowRoot[]; elements: Element[] } | undefined;

  constructor(document: Document) {
    this.document = document;
    this.rules = currentRules(document);
    this.watch = watches.get(document) ?? new Watch(document);
    watches.set(document, this.watch);
    this.watch.update(this.rules.of("movers"));
  }

  /** All open shadow roots, and the elements in them. */
  private get shadow(): { roots: ShadowRoot[]; elements: Element[] } {
    if (this.shadows) return this.shadows;
    const roots = [...this.watch.hosts].flatMap((host) => get(host, "shadowRoot") ?? []);
    const elements: Element[] = [];
    for (const root of roots) {
      for (const element of queryAll(root, "*")) {
        elements.push(element);
        const inner = get(element, "shadowRoot");
        if (inner) roots.push(inner);
      }
    }
    this.shadows = { roots, elements };
    return this.shadows;
  }

  get shadowRoots(): ShadowRoot[] {
    return this.shadow.roots;
  }

  get hosts(): Set<Element> {
    return this.watch.hosts;
  }

  get frames(): Element[] {
    return [...this.watch.frames, ...this.shadow.elements.filter((element) => /^i?frame$/.test(tagOf(element)))];
  }

  rulesFor(element: Element): Rules {
    const root = this.shadow.roots.length > 0 ? rootOf(element) : this.document;
    if (root === this.document) return this.rules;
    if (!this.shadowRules.has(root)) this.shadowRules.set(root, currentRules(root));
    return this.shadowRules.get(root) as Rules;
  }

  /** False only where it is sure that no rule gives this pseudo-element of the element any content. */
  mayGenerate(element: Element, pseudo: Pseudo): boolean {
    const { unread } = this.rules;
    if (unread === "anything" || pseudo === "::backdrop" || this.shadow.roots.length > 0) return true;
    return this.rules.of(pseudo).matches(element) || (unread === "fonts" && this.mayBeForeignIcon(element));
  }

  /** Making up the style of a pseudo-element that is not there costs as much as twenty other questions. */
  private mayBeForeignIcon(element: Element): boolean {
    if (element.firstChild || !(hasAttribute(element, "class") || hasAttribute(element, "data-icon"))) return false;
    return !this.rules.of("::before").matches(element);
  }

  outOfFlow(area: Rect, rectOf: (element: Element) => Rect): Element[] {
    const { document, shadow } = this;
    const animated = get(document, "getAnimations")
      .call(document)
      .flatMap((animation) => (animation.effect as KeyframeEffect | null)?.target ?? []);
    const styledFromWithin = shadow.roots.flatMap(({ host }) => [host, ...get(host, "children")]);
    const ruled = this.rules.unread === "anything" ? queryAll(document, "*") : this.watch.movers;
    const isInView = (element: Element): boolean => {
      const { left, top, right, bottom } = rectOf(element);
      if (top > area.bottom + NUDGE || bottom < area.top - OVERFLOW_REACH || left > area.right + NUDGE) return false;
      if (!left && !top && !right && !bottom) return get(element, "scrollHeight") > 0;
      return bottom >= area.top - NUDGE || top + get(element, "scrollHeight") > area.top;
    };
    return [...ruled, ...animated, ...styledFromWithin, ...shadow.elements].filter(isInView);
  }

  topLayer(): { element: Element; modal: boolean }[] {
    const fullscreen = get(this.document, "fullscreenElement");
    const candidates = [
      ...this.watch.poppers,
      ...this.shadow.roots.flatMap((root) => queryAll(root, "dialog,[popover]")),
    ];
    const matching = (selector: string): Element[] =>
      candidates.filter((element) => get(element, "matches").call(element, selector));
    const modals = [...(fullscreen ? [fullscreen] : []), ...matching(":modal")];
    // A browser does not tell the order, but only the highest modal is not inert.
    const isLive = (modal: Element): number => Number(modals.length > 1 && takesClicks(modal));
    return [
      ...modals.sort((a, b) => isLive(a) - isLive(b)).map((element) => ({ element, modal: true })),
      ...matching(":is(:popover-open)").map((element) => ({ element, modal: false })),
    ];
  }
}

function takesClicks(element: Element): boolean {
  const { left, top } = element.getBoundingClientRect();
  const root = rootOf(element);
  return get(root, "elementsFromPoint").call(root, Math.max(0, left), Math.max(0, top)).includes(element);
}
