// A block of minified code or data must not crowd a page's own words out of a capped answer.

const BLOCK = /(<pre[^>]*>)(.*?)(?=<\/pre>)/gs;
const UNREADABLE_LINE = /^.{500}/m;
const KEPT = 120;
/** A page with fewer words beside it is read for the block's sake. */
const LEAST_BESIDE = 300;

const textOf = (html: string): string => html.replace(/<[^>]*>/g, "");

/** Takes the HTML of what a page shows, in which all text is escaped. */
export function withoutMinified(html: string): string {
  if (textOf(html.replace(BLOCK, "")).length < LEAST_BESIDE) return html;
  return html.replace(BLOCK, (whole, start: string, content: string) => {
    const text = textOf(content);
    if (!UNREADABLE_LINE.test(text)) return whole;
    const kept = text.slice(0, KEPT).replace(/&\w*$/, "").toWellFormed();
    return `${start}${kept}… [${text.length - kept.length} more characters]`;
  });
}
