/** By name rather than by `instanceof`, which fails for an element of another frame. */
export function is<Name extends keyof HTMLElementTagNameMap>(
  element: Element | null | undefined,
  name: Name,
): element is HTMLElementTagNameMap[Name] {
  return element?.localName === name;
}

export function isFrame(element: Element): element is HTMLIFrameElement {
  return element.localName === "iframe" || element.localName === "frame";
}

/** The focused element, through open shadow roots and same-origin frames. */
export function deepActiveElement(): Element {
  let active: Element = document.activeElement ?? document.documentElement;
  for (;;) {
    const inner = isFrame(active) ? active.contentDocument?.activeElement : active.shadowRoot?.activeElement;
    if (!inner) return active;
    active = inner;
  }
}

/** The matches below an element, through open shadow roots. */
export function deepQuery(root: Element, selector: string): Element[] {
  const found: Element[] = [];
  const scopes: ParentNode[] = root.shadowRoot ? [root, root.shadowRoot] : [root];
  for (const scope of scopes) {
    for (const element of scope.querySelectorAll("*")) {
      if (element.matches(selector)) found.push(element);
      if (element.shadowRoot) scopes.push(element.shadowRoot);
    }
  }
  return found;
}

export function oneLine(text: string | null | undefined): string {
  return (text ?? "").replace(/\s+/g, " ").trim();
}

/** Tells the page of a value that no real input can set. */
export function announceChange(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}
