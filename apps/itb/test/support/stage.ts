import { afterAll, beforeAll } from "vitest";
import { Itb, type Session } from "./itb.ts";
import { serve } from "./site.ts";

/** One session and one site for all the tests of a `describe`, since starting a browser is what takes the time. */
export function sharedStage(options = {}, ...startArgs) {
  let count = 0;
  const stage = {
    itb: undefined as Itb,
    page: undefined as Session,
    site: undefined as Awaited<ReturnType<typeof serve>>,
    /** A site of another origin. */
    other: undefined as Awaited<ReturnType<typeof serve>>,
    /** Goes to this HTML; `pages` are further ones of the same site. */
    async open(html, pages = {}) {
      const path = `/page${++count}`;
      Object.assign(stage.site.pages, pages, { [path]: html });
      await stage.page.ok("navigate", stage.site.url + path);
      return stage.page;
    },
  };
  beforeAll(async () => {
    stage.itb = new Itb(options);
    stage.site = await serve({}, { folder: options.folder, moved: options.moved });
    stage.other = await serve({}, { host: "localhost" });
    stage.page = await stage.itb.start(...startArgs);
  });
  afterAll(async () => {
    await stage.itb.close();
    stage.site.close();
    stage.other.close();
  });
  return stage;
}
