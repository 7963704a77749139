// The controls that lead to a list's other rows.
import { reader } from "../../page/reader.ts";
import type { List, ListRow } from "./list.ts";
import type { Pager, PagerControl } from "./sheet.ts";
import {
  attribute,
  classesOf,
  closest,
  fold,
  hasOwnWords,
  holds,
  outermost,
  type Shown,
  styleOf,
  wordsOf,
} from "./shown.ts";
import { isTable } from "./tables.ts";

const PAGE = "(?: (?:page|seite|página|pagina|side|sida|strona|results|posts|entries|items|\\d+))?";
const named = (words: string): RegExp => new RegExp(`^(?:go to (?:the )?|page |página |pagina )?(?:${words})${PAGE}$`);
const WAYS = {
  next: {
    name: named(
      "next|older|weiter|nächste|suivante?|siguiente|successiv[ao]|avanti|próxim[ao]|seguinte|volgende|neste|nästa|næste|następna|далее|следующая|次へ|次のページ|下一页|下一頁|다음",
    ),
    signs: /^[›>→⟩❯▶▸]$/,
    hint: /(^|[^a-z])next([^a-z]|$)/,
  },
  previous: {
    name: named(
      "prev|previous|newer|vorherige|précédente?|anterior|precedente|vorige|forrige|föregående|poprzednia|предыдущая|前へ|前のページ|上一页|上一頁|이전",
    ),
    signs: /^[‹<←⟨❮◀◂]$/,
    hint: /(^|[^a-z])prev(ious)?([^a-z]|$)/,
  },
  first: {
    name: named("first|erste|première|primera|prima|eerste|首页"),
    signs: /^(\|<|⇤|⏮)$/,
    hint: /(^|[^a-z])first([^a-z]|$)/,
  },
};
const MORE =
  /^(?:(?:load|show|see|view|fetch) (?:\d+ )?(?:more|older)(?: \p{L}+)?|more(?: results| items| rows| posts)?|mehr (?:laden|anzeigen)|(?:voir|afficher|charger) plus|(?:ver|cargar|mostrar) más|加载更多|もっと見る)(?: \d+)?$/u;
const RANGE = /(\d+) ?(?:-|–|to) ?(\d+) (?:of|von|sur|de|di|van|av|\/) (\d+)/;
/** Its figures may each have an element. */
const MOST_IN_A_RANGE = 8;
const PAGER = /pagina|pager|paging/i;

const namesOf = (shown: Shown): string[] => [
  wordsOf(shown),
  attribute(shown, "aria-label"),
  attribute(shown, "title"),
  shown.parent?.children.length === 1 ? attribute(shown.parent, "title") : "",
  shown.value ?? "",
];
const bare = (name: string): string => fold(name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, " "));
const hasName = (shown: Shown, pattern: RegExp): boolean => namesOf(shown).some((name) => pattern.test(bare(name)));
const pageNumber = (shown: Shown): number => Number(/^\d{1,6}$/.exec(wordsOf(shown))?.[0] ?? Number.NaN);
const selfAndWrapper = (shown: Shown): Shown[] =>
  shown.parent?.children.length === 1 ? [shown, shown.parent] : [shown];
const inPager = (shown: Shown): boolean =>
  Boolean(
    closest(
      shown,
      (at) =>
        at.parent?.parent !== undefined &&
        PAGER.test(`${attribute(at, "class")} ${attribute(at, "aria-label")} ${attribute(at, "id")}`),
    ),
  );

function isEnabled(shown: Shown): boolean {
  const isMarked = (at: Shown): boolean =>
    attribute(at, "aria-disabled") === "true" || classesOf(at).some((name) => /(^|[-_])disabled$/.test(name));
  return (
    shown.control &&
    !selfAndWrapper(shown).some(isMarked) &&
    !shown.element.matches(":disabled") &&
    styleOf(shown).pointerEvents !== "none"
  );
}

/** The "Next" of a wizard sends its form. */
function sendsForm({ element }: Shown): boolean {
  const { form, type } = element as HTMLButtonElement;
  return type === "submit" && !!form && Element.prototype.getAttribute.call(form, "method")?.toLowerCase() === "post";
}

/** The "Next" under a chapter leads to another document. A list's pages share their path, but for a number or an ending. */
function leavesDocument({ tag, element }: Shown): boolean {
  const stem = (path: string): string => path.replace(/(index)?\.\w+$|\d+/g, "").replace(/[/_-]*(page)?[/_-]*$/, "");
  const { pathname, protocol } = element as HTMLAnchorElement;
  if (tag !== "a" || !/^(https?|file):/.test(protocol)) return false;
  const [here, there] = [stem(element.ownerDocument.location.pathname), stem(pathname)];
  return !here.startsWith(there) && !there.startsWith(here);
}

function leads(shown: Shown, way: keyof typeof WAYS): boolean {
  const { name, signs, hint } = WAYS[way];
  const words = wordsOf(shown);
  if (hasName(shown, name) || (hint.test(attribute(shown, "rel")) && (inPager(shown) || bare(words).length < 12)))
    return true;
  const classes = selfAndWrapper(shown).flatMap(classesOf).join(" ");
  return !bare(words) && inPager(shown) && (signs.test(words) || hint.test(classes));
}

/** A "load more" may be the list's last row. */
export const isMoreRow = ({ shown }: ListRow): boolean =>
  MORE.test(bare(wordsOf(shown))) && (shown.control || outermost(shown, (inner) => inner.control).length > 0);

function depthOfMeeting(a: Shown, b: Shown): number {
  return closest(a, (at) => holds(at, b))?.order ?? 0;
}

/** Controls and short texts outside the rows that belong to this list rather than to another table, nearest first. */
function candidatesFor(list: List, all: Shown[]): Shown[] {
  const { root, rows } = list;
  const inRows = new Set(
    rows
      .filter((row) => !isMoreRow(row))
      .flatMap(({ shown, cells }) => [shown, ...cells.flatMap(({ parts }) => parts)]),
  );
  const others = all.filter(
    (other) =>
      isTable(other) &&
      !holds(other, root) &&
      !holds(root, other) &&
      outermost(other, ({ tag, role }) => tag === "td" || /cell$/.test(role)).length > 1,
  );
  const isOthers = (shown: Shown): boolean =>
    others.some((other) => {
      const nearer = depthOfMeeting(shown, other) - depthOfMeeting(shown, root);
      return (
        nearer > 0 ||
        (nearer === 0 && other.order < shown.order && (other.order > root.order || shown.order < root.order))
      );
    });
  const distance = (shown: Shown): number =>
    shown.order > root.order ? shown.order - root.lastOrder : all.length + root.order - shown.order;
  return all
    .filter(
      (shown) =>
        (shown.control ||
          (hasOwnWords(shown) && !closest(shown, (at) => at.control && wordsOf(at) === wordsOf(shown)))) &&
        !holds(shown, root),
    )
    .filter((shown) => !closest(shown, (at) => inRows.has(at)) && !isOthers(shown))
    .sort((a, b) => depthOfMeeting(b, root) - depthOfMeeting(a, root) || distance(a) - distance(b));
}

/** In a row of page numbers, the present one is marked, or is the only one that is no control. */
function numberedPages(candidates: Shown[]): { current: number; to(page: number): Shown | undefined } | undefined {
  const numbers = candidates.filter((shown) => pageNumber(shown) > 0 && shown.tag !== "select");
  const isMarked = (shown: Shown): boolean =>
    selfAndWrapper(shown).some(
      (at) =>
        /^(page|true)$/.test(attribute(at, "aria-current")) ||
        classesOf(at).some((name) => /(^|[-_])(active|current|selected)$/.test(name)),
    );
  for (const current of numbers.filter((shown) => isMarked(shown) || !isEnabled(shown))) {
    const bar = closest(current, (at) => numbers.some((other) => other !== current && holds(at, other))) as Shown;
    const to = (page: number): Shown | undefined =>
      numbers.find(
        (other) =>
          pageNumber(other) === page &&
          holds(bar, other) &&
          other.control &&
          Math.abs(other.rect.top - current.rect.top) < 20,
      );
    const page = pageNumber(current);
    if (bar && (to(page + 1) ?? to(page - 1))) return { current: page, to };
  }
  return undefined;
}

function totalIn(candidates: Shown[], rows: number): number | undefined {
  for (const shown of candidates.filter(({ order, lastOrder }) => lastOrder - order < MOST_IN_A_RANGE)) {
    const [from = 0, to = 0, total] =
      RANGE.exec(wordsOf(shown).replace(/(?<=\d)[,.](?=\d{3})/g, ""))
        ?.slice(1)
        .map(Number) ?? [];
    if (total && to - from + 1 === rows) return total;
  }
  return undefined;
}

function controlOf(shown: Shown | undefined): PagerControl | undefined {
  return shown && isEnabled(shown)
    ? {
        id: reader.idOf(shown.element),
        text: (namesOf(shown).find(Boolean) ?? "").slice(0, 40),
        loadsMore: hasName(shown, MORE),
      }
    : undefined;
}

/** `label` names the control that leads on, in place of all guessing. */
export function pagerOf(list: List, all: Shown[], label: string | undefined): Pager {
  const candidates = candidatesFor(list, all);
  const safe = candidates.filter(
    (shown) => !(sendsForm(shown) || leavesDocument(shown)) || inPager(shown) || hasName(shown, MORE),
  );
  const way = (name: keyof typeof WAYS): Shown | undefined =>
    safe.find((shown) => shown.control && leads(shown, name)) ?? safe.find((shown) => leads(shown, name));
  const pages = numberedPages(safe);
  const back =
    pages?.current === 1
      ? undefined
      : (controlOf(pages?.to(1)) ??
        controlOf(way("first")) ??
        controlOf(way("previous")) ??
        controlOf(pages?.to(pages.current - 1)));
  const total = totalIn(candidates, list.rows.length);
  if (label !== undefined) {
    const elements = new Set([...reader.byId(label), ...reader.byLabel(label)]);
    const given =
      candidates.find(({ element }) => elements.has(element)) ?? all.find(({ element }) => elements.has(element));
    return {
      next: controlOf(given),
      back,
      total,
      exists: given !== undefined || candidates.some((shown) => bare(wordsOf(shown)) === bare(label)),
    };
  }
  const last = list.rows.at(-1);
  // A menu is called "More" too, and so is the link that opens a long text.
  const isMore = (shown: Shown): boolean =>
    shown.control &&
    hasName(shown, MORE) &&
    !attribute(shown, "aria-haspopup") &&
    !attribute(shown, "aria-expanded") &&
    !!last &&
    shown.order >= last.shown.order &&
    shown.rect.top >= last.rect.top &&
    shown.rect.left < last.rect.right + (last.rect.right - last.rect.left) * 4 &&
    !closest(shown, (at) => /^(nav|aside|footer)$/.test(at.tag) && !holds(at, list.root));
  const doubled = safe.find((shown) => /^(»|>>)$/.test(wordsOf(shown)) && inPager(shown));
  const next = way("next") ?? pages?.to(pages.current + 1) ?? safe.find(isMore) ?? (pages ? undefined : doubled);
  return { next: controlOf(next), back, total, exists: Boolean(next ?? pages) };
}
