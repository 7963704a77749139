// What the page tells the host of a list.

export interface Column {
  /** The same for one column in every reading of a list, on any of its pages. */
  key: string;
  name: string;
  /** Its place from the left, where that is known without its neighbours. */
  rank?: number;
  /** Columns of one shape that are never filled together are one, whose look differs from row to row. */
  shape?: string;
}

export interface Row {
  /** Its number in the whole list, if the page tells it. */
  index?: number;
  /** Measured from the top of what scrolls. */
  top: number;
  bottom: number;
  /** By column. An empty cell is left out. */
  cells: Record<string, string>;
  urls?: Record<string, string>;
  /** It is blank, or holds a placeholder. */
  pending?: boolean;
}

/** Finds a list again, in this document or on the next page. */
export interface ListAddress {
  kind: "table" | "items" | "cells";
  /** The driver's handle on its root. */
  key: string;
  path: string;
  tag: string;
  /** Which of the elements with that path it is. */
  nth: number;
  /** What its items look like, and their wrappers before them. */
  items?: ItemPattern[];
}

export interface ItemPattern {
  tag: string;
  /** A class that most of them have. */
  mark?: string;
  /** The fields that nearly all of them have. */
  fields: string[];
}

/** The position and size of what scrolls, along one axis. */
export interface Axis {
  at: number;
  size: number;
  total: number;
}

/** The empty room around the rows. A virtual list keeps it for those that it has not drawn. */
export interface Room {
  above: number;
  below: number;
}

/** One reading of a list. */
export interface Sheet {
  address: ListAddress;
  columns: Column[];
  rows: Row[];
  /** How many rows the page says that there are; -1 for more than it can tell. */
  promised?: number;
  /** It says that it is loading. */
  isBusy: boolean;
  y: Axis;
  x?: Axis;
  /** It scrolls with the document, not in a box. */
  inDocument: boolean;
  /** Measured only in a reading of the whole page. */
  room?: Room;
}

export interface PagerControl {
  id: string;
  text: string;
  /** Its name says that it adds rows to those that are there. */
  loadsMore: boolean;
}

export interface Pager {
  /** Shows the next page, or more rows. */
  next?: PagerControl;
  /** Leads to the first page, or towards it. */
  back?: PagerControl;
  /** There is a control that would lead on, be it disabled. */
  exists: boolean;
  /** From words such as "1–25 of 70". */
  total?: number;
}
