import { DomHandler, type Element } from "domhandler";
import { Parser } from "htmlparser2";
import { FetchError } from "../../errors.ts";
import { childElements, descendants, textOf } from "../../markdown/dom.ts";
import { unreadable } from "./failures.ts";

const MAX_DEPTH = 500;
/** Of one part, at one time. Each takes some 400 bytes. */
const MAX_ELEMENTS = 1_000_000;

/** Is given each element once it is whole. One for which it returns true is dropped from the tree, to save memory. */
export type Consumer = (element: Element) => boolean;

/** Gives the root. Elements lose their namespace prefix, which writers choose freely; attributes keep theirs. */
export function parseXml(text: string, part: string, consume?: Consumer): Element {
  const heldBefore: number[] = [];
  let held = 0;
  let ended = false;
  const handler = new DomHandler(undefined, { xmlMode: true }, (element) => {
    const before = heldBefore.pop() ?? 0;
    if (!consume?.(element)) return;
    element.parent?.children.pop();
    held = before;
  });
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (heldBefore.push(held++) > MAX_DEPTH) throw unreadable(`its part ${part} is nested too deep`);
        if (held > MAX_ELEMENTS) {
          const message = `The document's part ${part} has more than ${MAX_ELEMENTS} elements in one piece.`;
          throw new FetchError("too_large", message, "Ask its owner to split it.");
        }
        handler.onopentag(name.slice(name.indexOf(":") + 1), attributes);
      },
      onclosetag(): void {
        if (ended) throw unreadable(`its part ${part} is cut short`);
        handler.onclosetag();
      },
      ontext: (data): void => handler.ontext(data),
    },
    { xmlMode: true },
  );
  parser.write(text);
  ended = true;
  parser.end();
  const [root] = childElements(handler.root);
  if (!root) throw unreadable(`its part ${part} is not XML`);
  return root;
}

export function children(parent: Element | undefined, name: string): Element[] {
  return (parent?.children.filter((node) => (node as Element).name === name) ?? []) as Element[];
}

/** Follows a path of child names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  let element = parent;
  for (const name of path)
    element = element?.children.find((node) => (node as Element).name === name) as Element | undefined;
  return element;
}

/** An attribute, under whichever prefix. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  for (const key in element?.attribs) {
    if (key.endsWith(name) && (key.length === name.length || key[key.length - name.length - 1] === ":"))
      return element.attribs[key];
  }
  return undefined;
}

export function parentName(element: Element): string | undefined {
  return (element.parent as Element | null)?.name;
}

export function findAll(parent: Element | undefined, name: string): Element[] {
  return parent ? descendants(parent).filter((element) => element.name === name) : [];
}

/** The text of the first element of this name. */
export function findText(parent: Element | undefined, name: string): string | undefined {
  const [element] = findAll(parent, name);
  return element && textOf(element);
}

export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true";
}
