import { settle } from "@itb/driver";
import { ItbError } from "../../protocol/errors.ts";
import type { Progress } from "../session/progress.ts";
import type { View } from "../session/view.ts";
import type { ReadOptions } from "./page/index.ts";
import type { Column, ListAddress, Row, Sheet } from "./page/sheet.ts";
import { heightOf, isVirtual, leastRoom, placeOf, rowsAround, typicalHeight } from "./rows.ts";
import { evenStops, neededStops, routeThrough, widen } from "./sweep.ts";

/** How long rows may take to come: while requests are open, and while nothing seems to be on its way. */
const LOADING_S = 10;
const DRAWING_S = 2;
const REST_MS = 1000;
const LEAST_STEP = 8;

/** One stop of a walk: the rows that it has added. */
export interface Stop {
  rows: Row[];
  columns: Column[];
}

const broken = (message: string): ItbError =>
  new ItbError("not_actionable", message, "Scroll there, and take a snapshot.");

/** Reads one list by scrolling through it. It keeps only the last row, whatever the list's length. */
export class ListReader {
  readonly view: View;
  /** The latest reading. */
  sheet: Sheet;
  /** How many rows never got their content. */
  blankRows = 0;
  readonly #call: Progress;
  readonly #urls: boolean | undefined;
  /** Where it must be scrolled sideways to show all its columns; unknown until that was tried. */
  #sideStops: number[] | undefined;
  /** The last row that was given of a virtual list. */
  #last: Row | undefined;
  /** How many rows of a list that draws them all have been given. */
  #given = 0;
  /** The last of those. */
  #lastWhole: Row | undefined;
  #hasGrown = false;

  private constructor(call: Progress, view: View, sheet: Sheet, urls: boolean | undefined) {
    this.#call = call;
    this.view = view;
    this.sheet = sheet;
    this.#urls = urls;
  }

  static async open(call: Progress, view: View, address: ListAddress, urls?: boolean): Promise<ListReader | undefined> {
    const sheet = await view.call("readList", address, { urls });
    return sheet && new ListReader(call, view, sheet, urls);
  }

  /** Undefined if the list is not there now. */
  async look(options: ReadOptions = {}): Promise<Sheet | undefined> {
    this.#call.signal.throwIfAborted();
    // So that the requests which a scroll causes are waited for.
    if (options.to) this.view.frame.tab.noteCause();
    const sheet = await this.view.call("readList", this.sheet.address, { ...options, urls: this.#urls });
    this.sheet = sheet ?? this.sheet;
    return sheet;
  }

  async read(options?: ReadOptions): Promise<Sheet> {
    const sheet = await this.look(options);
    if (!sheet) throw new ItbError("stale", "The list has left the page.", "Take a new snapshot.");
    return sheet;
  }

  rest(): Promise<boolean> {
    return settle(this.view.frame.tab, REST_MS);
  }

  /** The next walk begins anew, as on another page. */
  restart(): void {
    this.#last = this.#lastWhole = undefined;
    this.#given = 0;
    this.#sideStops = undefined;
  }

  /** The rows that are drawn now, with all their columns. */
  async drawn(): Promise<Stop> {
    const { sheet } = this;
    return this.#widened(isVirtual(sheet) ? rowsAround(sheet).filter((row) => !row.pending) : shownRows(sheet));
  }

  /** Scrolls to the top of a virtual list, and reads it once it is drawn there. */
  async rewind(): Promise<Sheet> {
    const { sheet } = this;
    if (!isVirtual(sheet)) return sheet;
    const start = (sheet.rows[0]?.top ?? 0) - (sheet.room?.above ?? 0);
    if (sheet.y.at > start || sheet.inDocument)
      await this.read({ to: { top: sheet.inDocument ? start : 0 }, alone: true });
    await this.#loaded(0, start);
    return this.read();
  }

  /** Gives each row that follows those already given. With `mayGrow`, it also waits at the end for more. */
  async *walk(mayGrow: boolean): AsyncGenerator<Stop> {
    for (let hasGrown = true; hasGrown; ) {
      if (this.#last || isVirtual(this.sheet)) {
        // A list may turn virtual only once it has grown.
        this.#last ??= this.#lastWhole;
        yield* this.#walkVirtual();
      } else {
        const rows = shownRows(this.sheet);
        const fresh = rows.slice(this.#given);
        this.#given = rows.length;
        this.#lastWhole = rows.at(-1);
        yield await this.#widened(fresh);
      }
      hasGrown = mayGrow && (await this.#growsAtEnd());
    }
  }

  /** Whether the latest reading has rows, or room for rows, after those that were given. */
  hasMore(): boolean {
    const { sheet } = this;
    const last = this.#last ?? (isVirtual(sheet) ? this.#lastWhole : undefined);
    if (!last) return shownRows(sheet).length > this.#given;
    const place = placeOf(last, sheet.rows);
    return (
      place >= 0 &&
      (sheet.rows.slice(place + 1).some((row) => !row.pending) || (sheet.room?.below ?? 0) > leastRoom(sheet))
    );
  }

  /** An endless list loads more when its end comes into view. */
  async #growsAtEnd(): Promise<boolean> {
    const { rows, y } = this.sheet;
    if (y.total <= y.size + 1) return false;
    const end = rows.at(-1)?.bottom ?? 0;
    // Some watch for the last row, and some for the very end of what scrolls.
    for (const top of new Set([Math.min(end - y.size / 2, y.total - y.size), y.total - y.size])) {
      await this.read({ to: { top }, alone: true });
      const patience = this.#call.deadline(LOADING_S);
      const brief = this.#call.deadline(this.#hasGrown ? DRAWING_S : 0.3);
      do {
        await this.rest();
        await this.read();
        if (this.hasMore()) {
          this.#hasGrown = true;
          return true;
        }
      } while (await (this.view.frame.tab.awaitsAnswer || this.sheet.isBusy ? patience : brief).pause());
    }
    return false;
  }

  /** Waits until the rows in view have come. `footer` is what scrolls after the last row's room. */
  async #loaded(footer: number, start: number): Promise<Row[]> {
    const { tab } = this.view.frame;
    const loading = this.#call.deadline(LOADING_S);
    let drawing = this.#call.deadline(DRAWING_S);
    for (;;) {
      if (tab.awaitsAnswer) {
        await settle(tab, loading.leftMs);
        await this.read({ alone: true });
        drawing = this.#call.deadline(DRAWING_S);
      }
      const { y } = this.sheet;
      const rows = rowsAround(this.sheet);
      const slack = Math.max(typicalHeight(rows) * 2, y.size / 4);
      const fillsView =
        (rows[0]?.top ?? Number.POSITIVE_INFINITY) <= Math.max(y.at, start) + slack &&
        (rows.at(-1)?.bottom ?? 0) >= Math.min(y.at + y.size, y.total - footer) - slack;
      const isWaiting = rows.some((row) => row.pending && Object.keys(row.cells).length > 0) || this.sheet.isBusy;
      if (
        (fillsView && !rows.some((row) => row.pending)) ||
        loading.leftMs === 0 ||
        !(await (isWaiting ? loading : drawing).pause())
      )
        return rows;
      await this.read({ alone: true });
    }
  }

  async *#walkVirtual(): AsyncGenerator<Stop> {
    const first = this.#last ? this.sheet : await this.rewind();
    const drawn = rowsAround(first);
    const start = (drawn[0]?.top ?? 0) - (first.room?.above ?? 0);
    const footer = Math.max(0, first.y.total - (drawn.at(-1)?.bottom ?? 0) - (first.room?.below ?? 0));
    /** How far above the view the last row may lie, and still be drawn. It shrinks when that fails. */
    let reach = Number.POSITIVE_INFINITY;
    let from = first.y.at;
    for (;;) {
      const rows = await this.#loaded(footer, start);
      const { y } = this.sheet;
      const place = this.#last ? placeOf(this.#last, rows) : -1;
      if (this.#last && place < 0) {
        if (y.at - from < LEAST_STEP) throw broken("The list skips rows as it scrolls.");
        const top = (from + y.at) / 2;
        reach = Math.min(reach, top - this.#last.top);
        await this.read({ to: { top }, alone: true });
        continue;
      }
      const stop = await this.#widened(rows.slice(place + 1));
      const last = rows.at(-1);
      if (!last) throw broken("The list has drawn no rows.");
      this.#last = last;
      this.blankRows += stop.rows.filter((row) => row.pending).length;
      yield { ...stop, rows: stop.rows.filter((row) => !row.pending) };
      const missing = y.total - footer - last.bottom;
      if (y.at + y.size >= Math.min(y.total - 1, y.total - footer + heightOf(last))) {
        if (missing > leastRoom(this.sheet)) throw broken("The list stopped drawing rows before its end.");
        return;
      }
      from = y.at;
      const above = Math.max(0, y.at - (rows[0]?.top ?? y.at) - heightOf(last));
      const top = Math.max(
        from + Math.max(LEAST_STEP, stop.rows.length > 0 ? 0 : y.size / 2),
        last.top + Math.min(reach, above),
      );
      if ((await this.read({ to: { top }, alone: true })).y.at <= from)
        throw broken("The list does not scroll further.");
    }
  }

  /** Adds the columns that show only after scrolling sideways. */
  async #widened(rows: Row[]): Promise<Stop> {
    const first = this.sheet;
    if (!first.x || rows.length === 0) return { rows, columns: first.columns };
    const tried = [first];
    for (const left of routeThrough(this.#sideStops ?? evenStops(first.x), first.x))
      tried.push(await this.read({ to: { left }, alone: this.#sideStops !== undefined }));
    const whole = tried.reduce((known, sheet) => widen(known, sheet.rows), rows);
    this.#sideStops ??= neededStops(tried, whole);
    this.sheet = { ...first, address: this.sheet.address, x: this.sheet.x };
    return { rows: whole, columns: tried.flatMap(({ columns }) => columns) };
  }
}

/** A blank row of a list that draws them all is a spacer. */
const shownRows = ({ rows }: Sheet): Row[] =>
  rows.filter((row) => Object.keys(row.cells).length > 0 && !(row.pending && row === rows.at(-1)));
