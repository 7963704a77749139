import type { OptionalPart } from "../../content.ts";
import type { Limits } from "../../limits.ts";
import type { Archive } from "./archive.ts";
import type { Omissions } from "./omissions.ts";

/** What all parts of the reader of one zipped document share. */
export interface Reading {
  archive: Archive;
  limits: Limits;
  include: readonly OptionalPart[];
  omissions: Omissions;
}

/** In square centimetres. Smaller pictures are taken for logos and icons, and are not marked. */
export const MIN_PICTURE_AREA = 30;
