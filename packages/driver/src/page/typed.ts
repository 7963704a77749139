// What was typed into each field, so that a wait for the page's answer does not take it for one.
import { editorAround } from "./code-editors.ts";
import { contentOf, kindOf } from "./field-kinds.ts";
import { shared } from "./shared.ts";

const MOST_FIELDS = 100;

const typed = (): Map<Element, string> => shared("typed", () => new Map());

let lastEdited: Element | undefined;

export function noteTyped(field: Element, content = contentOf(field)): void {
  const [all, shown] = [typed(), editorAround(field) ?? field];
  all.delete(shown);
  all.set(shown, content);
  if (all.size > MOST_FIELDS) all.delete(all.keys().next().value as Element);
}

/** Single keys and pastes are not read back, so their field is noted once the input is over. */
export function watchEdits(view: Window): void {
  const onInput = (event: Event): void => {
    if (event.isTrusted) lastEdited = event.composedPath()[0] as Element;
  };
  view.addEventListener("input", onInput, true);
}

export function noteLastEdit(): void {
  const field = lastEdited;
  lastEdited = undefined;
  try {
    if (field && kindOf(field)) noteTyped(field);
  } catch {
    // Firefox throws for an element of a frame that has gone.
  }
}

export function wasTyped(fits: (content: string) => boolean): boolean {
  return [...typed().values()].some(fits);
}

/** What the field that an element is, or lies in, held when it was last typed into. */
export function typedText(element: Element): string | undefined {
  for (let at: Element | null = element; at; at = Reflect.get(Node.prototype, "parentElement", at)) {
    const text = typed().get(at);
    if (text !== undefined) return text;
  }
  return undefined;
}
