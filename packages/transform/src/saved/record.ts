import type { Layout } from "../layout/index.ts";
import { snapshot } from "../reading/snapshot.ts";
import type { Attributes } from "../tree.ts";
import { capture } from "./capture.ts";
import { copyOf } from "./copy.ts";
import { wrap } from "./envelope.ts";
import { FORMAT_VERSION, type NodeRecord } from "./format.ts";
import { Recorder } from "./recorder.ts";
import { survey } from "./survey.ts";

export interface SaveOptions {
  /** Added to the root of the replayed snapshot, such as `http_status`. */
  attributes?: Attributes;
  /** Views that must replay exactly, beside the default one. */
  views?: { full?: boolean; graphics?: boolean }[];
}

/** A snapshot gives only the type of an inline picture; the copy for browsers keeps its data. */
function dropInlineData(records: NodeRecord[]): void {
  for (const record of records) {
    for (const attribute of (record.kind === "element" && record.attributes) || []) {
      if (/^(src|srcset|poster)$/.test(attribute[0]))
        attribute[1] = attribute[1].replace(/^(\s*data:[^,]*,.{0,16}).*/s, "$1");
    }
  }
}

/** `nextRef` is asked last, since the snapshots give out refs. */
export function recordPage(document: Document, layout: Layout, nextRef: () => number, options: SaveOptions): string {
  const captured = capture(document, layout);
  const { nodes, records, indexes } = captured;
  const recorder = new Recorder(layout, records, indexes);
  for (const view of [{}, ...(options.views ?? [])]) snapshot(document, recorder, { ...view, urls: true });
  survey(nodes, records, recorder);
  const copy = copyOf(captured);
  dropInlineData(records);
  const { attributes = {} } = options;
  return wrap(
    { version: FORMAT_VERSION, attributes, nextRef: nextRef(), styles: recorder.packStyles(), nodes: records },
    copy,
  );
}
