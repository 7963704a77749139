/** Any number of readers of one kind of event, called in the order in which they came. */
export class Listeners<Event> {
  readonly #all = new Set<{ listener: (event: Event) => void }>();

  /** Returns the function that stops listening. */
  add(listener: (event: Event) => void): () => void {
    const entry = { listener };
    this.#all.add(entry);
    return () => this.#all.delete(entry);
  }

  emit(event: Event): void {
    for (const { listener } of [...this.#all]) listener(event);
  }

  clear(): void {
    this.#all.clear();
  }
}
