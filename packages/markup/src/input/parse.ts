import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { charsetOf, decode, decodeHtml, encodingDeclaredAs } from "./encoding.ts";
import { type Budget, checkDepth } from "./limits.ts";
import type { Resource } from "./resources.ts";

export interface Parsed {
  tree: Tree.Document;
  encoding: string;
  /** The markup that was parsed. */
  html: string;
}

/** The parser's own `html` and `body` are not the page's levels. */
const IMPLIED_LEVELS = 2;
const SELF_CLOSED = /<(?!br\b)([a-z][\w:-]*)((?:\s+[^\s=<>/]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*\/>/gi;

/** In XHTML `<script/>` is a whole element; to an HTML parser it would swallow the page. */
function xhtmlAsHtml(text: string): string {
  return text.replace(SELF_CLOSED, "<$1$2></$1>").replace(/<!\[CDATA\[|\]\]>/g, "");
}

function isXhtml({ url, contentType }: Resource, text: string): boolean {
  if (contentType) return /xhtml/i.test(contentType);
  return /\.xht(ml)?$/i.test(url) || (text.startsWith("<?xml") && !/\.html?$/i.test(url));
}

function encodingInMeta(attributes: Tree.Element["attrs"]): string | undefined {
  const value = (wanted: string): string | undefined => attributes.find(({ name }) => name === wanted)?.value;
  const isPragma = value("http-equiv")?.toLowerCase() === "content-type";
  return encodingDeclaredAs(value("charset") ?? (isPragma ? charsetOf(value("content")) : undefined));
}

function parseCounting(text: string, budget: Budget): { tree: Tree.Document; declared?: string; refund(): void } {
  let depth = -IMPLIED_LEVELS;
  let [elements, others] = [0, 0];
  const spend = (element: number, other: number): void => {
    elements += element;
    others += other;
    budget.spendNodes(element, other);
  };
  let declared: string | undefined;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(name, namespace, attributes) {
      spend(1, attributes.length);
      if (name === "meta") declared ??= encodingInMeta(attributes);
      return defaultTreeAdapter.createElement(name, namespace, attributes);
    },
    insertText(parent, text) {
      if (parent.childNodes.at(-1)?.nodeName !== "#text") spend(0, 1);
      defaultTreeAdapter.insertText(parent, text);
    },
    // Comments never show, and no limit counts them.
    appendChild(parent, node) {
      if (node.nodeName !== "#comment") defaultTreeAdapter.appendChild(parent, node);
    },
    onItemPush: () => checkDepth(++depth),
    onItemPop: () => void depth--,
  };
  // No script runs, so `noscript` holds markup that shows.
  const tree = parse(text, { treeAdapter, scriptingEnabled: false });
  return { tree, declared, refund: () => budget.spendNodes(-elements, -others) };
}

export function parseText(html: string, budget: Budget): Parsed {
  return { tree: parseCounting(html, budget).tree, encoding: "utf-8", html };
}

/** Decodes and parses as a browser does, and stops as soon as a limit is passed. */
export function parseBytes(resource: Resource, budget: Budget): Parsed {
  const asHtml = (text: string): string => (isXhtml(resource, text) ? xhtmlAsHtml(text) : text);
  const { text, encoding, guessed } = decodeHtml(resource.bytes, charsetOf(resource.contentType));
  let html = asHtml(text);
  const { tree, declared, refund } = parseCounting(html, budget);
  if (!guessed || !declared || declared === encoding) return { tree, encoding, html };
  refund();
  html = asHtml(decode(resource.bytes, declared));
  return { tree: parseCounting(html, budget).tree, encoding: declared, html };
}
