// Going through a list's pages, and its "load more".
import { createHash } from "node:crypto";
import { settle } from "@itb/driver";
import { runStep } from "../../core/call/steps.ts";
import type { ListReader, Stop } from "../../core/lists/list-reader.ts";
import type { Pager, PagerControl, Sheet } from "../../core/lists/page/sheet.ts";
import { isVirtual, textOf } from "../../core/lists/rows.ts";
import type { Progress } from "../../core/session/progress.ts";
import { ItbError } from "../../protocol/errors.ts";

const TURNING_S = 10;
const REST_MS = 2000;

const stuck = (message: string): ItbError => new ItbError("not_actionable", message, "Name the pager with --next.");
const nameOf = ({ text, id }: PagerControl): string => (text ? JSON.stringify(text) : id);
const headerOf = ({ address, columns }: Sheet): string[] =>
  address.kind === "table" ? columns.map(({ name }) => name).filter(Boolean) : [];
const linesOf = ({ rows }: Sheet): string[] =>
  rows.filter((row) => !row.pending).map((row) => `${row.index} ${textOf(row)}`);
const digestOf = (sheet: Sheet): string => createHash("sha1").update(linesOf(sheet).join("\n")).digest("base64");

/** Rows that were only added to may still have changed a little, as prices and "2 minutes ago" do. */
function mostlyKeeps({ rows: before }: Sheet, { rows }: Sheet): boolean {
  const same = before.flatMap(({ cells }, place) =>
    Object.entries(cells).map(([column, text]) => rows[place]?.cells[column] === text),
  );
  return same.filter(Boolean).length * 2 >= same.length;
}

export class Pages {
  /** How many rows the pager has last said that there are. */
  total: number | undefined;
  readonly #call: Progress;
  readonly #list: ListReader;
  readonly #label: string | undefined;

  constructor(call: Progress, list: ListReader, label: string | undefined) {
    this.#call = call;
    this.#list = list;
    this.#label = label;
  }

  async pager(): Promise<Pager> {
    const pager = await this.#list.view.call("readPager", this.#list.sheet.address, this.#label);
    this.total = pager.total ?? this.total;
    return pager;
  }

  /** Every row, from the first page on. Throws where it cannot go on. */
  async *rows(): AsyncGenerator<Stop> {
    const list = this.#list;
    let pager = yield* this.#toFirstPage();
    const header = headerOf(list.sheet);
    const seen = new Set([digestOf(await list.rewind())]);
    for (;;) {
      yield* list.walk(!pager.exists);
      // Some lists offer "load more" only at their end.
      if (!pager.next || isVirtual(list.sheet)) pager = await this.pager();
      const { next } = pager;
      if (!next) return;
      const outcome = await this.#press(next, true);
      if (outcome === "ended") return;
      if (outcome === "turned") {
        list.restart();
        const sheet = await list.rewind();
        const names = headerOf(sheet);
        if (header.length > 0 && !names.some((name) => header.includes(name)))
          throw stuck(`${nameOf(next)} led to a list with other columns.`);
        if (seen.has(digestOf(sheet))) throw stuck(`${nameOf(next)} led to rows that were read before.`);
        seen.add(digestOf(sheet));
      }
      pager = await this.pager();
    }
  }

  /** It gives a stop without rows for each page, so that its caller can end it. */
  async *#toFirstPage(): AsyncGenerator<Stop, Pager> {
    const seen = new Set<string>();
    for (;;) {
      const pager = await this.pager();
      if (!pager.back) return pager;
      // A "previous" that is never disabled does nothing on the first page.
      if ((await this.#press(pager.back, false)) === "ended") return { ...pager, back: undefined };
      const digest = digestOf(this.#list.sheet);
      if (seen.has(digest)) throw stuck(`${nameOf(pager.back)} leads round in a circle.`);
      seen.add(digest);
      yield { rows: [], columns: [] };
    }
  }

  /** Clicks, and waits to see whether the list gets more rows, other rows, or has none left. */
  async #press(control: PagerControl, onward: boolean): Promise<"grew" | "turned" | "ended"> {
    const [call, list] = [this.#call, this.#list];
    const { session } = call;
    const { tab } = session;
    const earlier = await list.read();
    const before = linesOf(earlier);
    await runStep(session, "cursor", { id: control.id, click: true, snapshot: false, diff: false }, call);
    if (session.tab !== tab) throw stuck(`${nameOf(control)} opened another tab.`);
    const deadline = call.deadline(TURNING_S);
    let sheet: Sheet | undefined;
    do {
      await settle(tab, REST_MS);
      if (tab.status && tab.status >= 400)
        throw stuck(`${nameOf(control)} led to a page with the status ${tab.status}.`);
      sheet = await list.look();
      const lines = sheet && !sheet.isBusy && !tab.awaitsAnswer ? linesOf(sheet) : [];
      if (!sheet || lines.length === 0) continue;
      const isKept =
        before.every((line, place) => lines[place] === line) || (control.loadsMore && mostlyKeeps(earlier, sheet));
      if (
        onward &&
        (isKept || (isVirtual(sheet) && sheet.y.total > earlier.y.total && lines.includes(before.at(-1) ?? ""))) &&
        list.hasMore()
      )
        return "grew";
      if (!isKept || lines.length > before.length) return "turned";
      const pager = await this.pager();
      // A button that is disabled, or has another name, may only be loading.
      if (onward && !pager.exists && deadline.leftMs < (TURNING_S - 2) * 1000) return "ended";
    } while (await deadline.pause());
    if (!sheet) throw stuck(`${nameOf(control)} led to a page without the list.`);
    if (onward && (await this.pager()).next) throw stuck(`${nameOf(control)} brought no new rows in ${TURNING_S} s.`);
    if (sheet.isBusy || tab.awaitsAnswer) throw stuck(`The list was still loading after ${TURNING_S} s.`);
    return "ended";
  }
}
