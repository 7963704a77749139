export async function loadArticleFinder(): Promise<(html: string) => string> {
  return (await import("./readability.ts")).findArticle;
}

/**
 * The main article of a page, as HTML: without its navigation, side bars and comments. Give it only what is shown.
 * Where no article stands out, it gives the page's `main`, or all but its navigation.
 */
export async function articleOf(html: string): Promise<string> {
  return (await loadArticleFinder())(html);
}
