/** Plain data for any value. It is sent as its own source into the page's world, so it may use nothing of this module. */
export function simplify(root: unknown): unknown {
  const above: unknown[] = [];
  const walk = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (above.includes(value)) return "[circular]";
    if (above.length > 40) return "[too deep]";
    if (value === window) return "[window]";
    if (value instanceof Element) return `<${value.localName}${value.id ? ` id="${value.id}"` : ""}>`;
    if (value instanceof Node) return value.nodeValue ?? value.nodeName;
    if (value instanceof Error || value instanceof RegExp) return `${value}`;
    above.push(value);
    let plain: unknown;
    if (value instanceof Map) plain = walk(Object.fromEntries(value));
    else if (Symbol.iterator in value) plain = [...(value as Iterable<unknown>)].map(walk);
    else if ("toJSON" in value && typeof value.toJSON === "function") plain = walk(value.toJSON());
    else {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      plain = Object.fromEntries(entries.map(([key, item]) => [key, walk(item)]));
    }
    above.pop();
    return plain;
  };
  return walk(root);
}
