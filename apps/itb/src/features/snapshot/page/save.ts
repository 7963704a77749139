import type { Attributes } from "@itb/transform";
import { savePage } from "@itb/transform/page";
import { reader } from "../../../core/page/reader.ts";

export function save(attributes: Attributes): string {
  return savePage(reader, { attributes });
}
