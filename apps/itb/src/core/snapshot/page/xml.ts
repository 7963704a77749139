const MARKUP = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg", "http://www.w3.org/1998/Math/MathML"];

/** Firefox shows all the source of an XML document that has no style, in a tree that no script can reach. */
export function shownXmlSource(): string | undefined {
  if (!(document instanceof XMLDocument) || !document.documentElement || document.styleSheets.length > 0)
    return undefined;
  if (MARKUP.some((namespace) => document.getElementsByTagNameNS(namespace, "*").length > 0)) return undefined;
  return new XMLSerializer().serializeToString(document.documentElement);
}
