import type { ControlState, FocusState, Metrics, PageState, Pseudo, Rect } from "../layout/index.ts";
import type { Attributes } from "../tree.ts";

/** Goes up only if an older reader would misread the file. Readers skip keys that they do not know. */
export const FORMAT_VERSION = 1;

/** Left, top, right, bottom. */
export type Edges = [number, number, number, number];

/** A place in `Recording.nodes`. */
export type NodeIndex = number;

/** A frame's document has its frame as `parent`. */
export interface DocumentRecord {
  kind: "document";
  parent?: NodeIndex;
  page: PageState;
  focus?: Omit<FocusState, "element"> & { element?: NodeIndex };
  topLayer?: { element: NodeIndex; modal: boolean }[];
  strays?: NodeIndex[];
  /** What a click at "x,y" reaches; -1 for nothing. */
  hits?: Record<string, NodeIndex>;
}

export interface ShadowRecord {
  kind: "shadow";
  parent: NodeIndex;
  /** Where a script fills the slots: each node that it has assigned, and its slot. */
  assigned?: [node: NodeIndex, slot: NodeIndex][];
}

export interface TextRecord {
  kind: "text";
  parent: NodeIndex;
  text: string;
  /** The boxes of its lines, under `rangeKey`. */
  ranges?: Record<string, Edges[]>;
}

export interface ElementRecord {
  kind: "element";
  parent: NodeIndex;
  tag: string;
  svg?: true;
  attributes?: [name: string, value: string][];
  /** Places in `Recording.styles`, whose properties together are its computed style. */
  style?: Partial<Record<Pseudo | "self", number[]>>;
  rect?: Edges;
  fragments?: Edges[];
  /** In the order of `METRICS`. */
  metrics?: number[];
  /** Its size with what overflows it, where `metrics` is not recorded. */
  overflow?: [width: number, height: number];
  /** Whether it is opaque within each of these edges. */
  opaque?: Record<string, boolean>;
  /** The parts of a canvas that were found to have ink. */
  inked?: string[];
  control?: ControlState;
  listensFor?: "click" | "press";
  pointsOnHover?: true;
  id?: string;
}

export type NodeRecord = DocumentRecord | ShadowRecord | TextRecord | ElementRecord;

export interface Recording {
  version: number;
  /** What the session adds to the snapshot's root, such as `http_status`. */
  attributes: Attributes;
  /** The first ref that the session had not given out. */
  nextRef: number;
  styles: Record<string, string>[];
  /** The top document first; every other node after its parent and its earlier siblings. */
  nodes: NodeRecord[];
}

export const METRICS = [
  "offsetWidth",
  "offsetHeight",
  "clientLeft",
  "clientTop",
  "clientWidth",
  "clientHeight",
  "scrollLeft",
  "scrollTop",
  "scrollWidth",
  "scrollHeight",
] as const satisfies (keyof Metrics)[];

export const toEdges = ({ left, top, right, bottom }: Rect): Edges => [left, top, right, bottom];
export const toRect = ([left, top, right, bottom]: Edges): Rect => ({ left, top, right, bottom });
export const rangeKey = (start?: number, end?: number): string => `${start ?? ""}-${end ?? ""}`;
