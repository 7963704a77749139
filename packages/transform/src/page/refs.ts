/** The refs of one document. A ref stays with its element, and does not keep it alive. */
export class Refs {
  private readonly refs = new WeakMap<Element, string>();
  private readonly elements = new Map<string, WeakRef<Element>>();
  private readonly forgetting = new FinalizationRegistry<string>((ref) => this.elements.delete(ref));

  of(element: Element): string | undefined {
    return this.refs.get(element);
  }

  element(ref: string): Element | undefined {
    return this.elements.get(ref)?.deref();
  }

  give(element: Element, number: number): string {
    const ref = `e${number}`;
    this.refs.set(element, ref);
    this.elements.set(ref, new WeakRef(element));
    this.forgetting.register(element, ref);
    return ref;
  }
}
