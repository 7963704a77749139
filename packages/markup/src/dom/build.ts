import type { DefaultTreeAdapterTypes as Tree } from "parse5";
import { createDocument, createElement, SVG_NAMESPACE } from "./linkedom.ts";

/** The standard's attribute, Chromium's in MHTML, and the first draft's, which SingleFile wrote. */
const SHADOW_MODE = new Set(["shadowrootmode", "shadowmode", "shadowroot"]);
const SHADOW_HOST = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

/** Rewrites each of these as an open root in the one spelling that browsers read. */
export function withStandardShadowRoots(html: string): string {
  return html.replace(
    /(<template\s(?:[^<>]*\s)?)shadow(?:rootmode|mode|root)=["']?(?:open|closed)["']?/gi,
    '$1shadowrootmode="open"',
  );
}

function declaresShadowRoot(template: Tree.Element, parent: Node): parent is Element {
  const host = parent as Element;
  const hasMode = template.attrs.some(({ name, value }) => SHADOW_MODE.has(name) && /^(open|closed)$/i.test(value));
  return hasMode && parent.nodeType === 1 && SHADOW_HOST.test(host.localName) && !host.shadowRoot;
}

/** Moves parse5's tree into a document. The tree is emptied on the way, so that the two never take memory at once. */
export function buildDocument(tree: Tree.Document): Document {
  const document = createDocument();
  const pending: [Tree.ParentNode, Node][] = [[tree, document]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [source, parent] = next;
    for (const node of source.childNodes.splice(0)) {
      if ("value" in node) parent.appendChild(document.createTextNode(node.value));
      else if ("content" in node && declaresShadowRoot(node, parent)) {
        // A closed root shows just as an open one does.
        pending.push([node.content, parent.attachShadow({ mode: "open" })]);
      } else if ("tagName" in node) {
        for (const attribute of node.attrs)
          if (attribute.prefix) attribute.name = `${attribute.prefix}:${attribute.name}`;
        const element = createElement(document, node.tagName, node.namespaceURI === SVG_NAMESPACE, node.attrs);
        parent.appendChild(element);
        if (node.childNodes.length > 0) pending.push([node, element]);
      }
    }
  }
  return document;
}
