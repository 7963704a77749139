import { redactCopy } from "./copy.ts";
import { unwrap, wrap } from "./envelope.ts";
import type { NodeRecord } from "./format.ts";

type Redact = (text: string) => string;

function redactValues<Values extends object>(values: Values, redact: Redact): Values {
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === "string" ? redact(value) : value,
  ]);
  return Object.fromEntries(entries);
}

function redactNode(node: NodeRecord, redact: Redact): void {
  if (node.kind === "text") node.text = redact(node.text);
  else if (node.kind === "document") {
    node.page = redactValues(node.page, redact);
    node.focus &&= redactValues(node.focus, redact);
  } else if (node.kind === "element") {
    // A password that is the word "password" must not turn its field into another kind.
    for (const attribute of node.attributes ?? []) if (attribute[0] !== "type") attribute[1] = redact(attribute[1]);
    node.control &&= redactValues(node.control, redact);
    node.id &&= redact(node.id);
  }
}

/** Passes all the page's own text in a file from `savePage` through `redact`, and keeps the file readable. */
export function redactSavedPage(html: string, redact: (text: string) => string): string {
  const { recording, copy } = unwrap(html);
  for (const node of recording.nodes) redactNode(node, redact);
  for (const style of recording.styles) if (style.content) style.content = redact(style.content);
  return wrap(recording, redactCopy(copy, redact));
}
