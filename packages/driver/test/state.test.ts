import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { evaluate, launch, loadState, navigate, saveState } from "../src/index.ts";
import { KINDS, send, serve } from "./support/site.ts";

const DATABASE = `<script>const asked = indexedDB.open("app", 2);
  asked.onupgradeneeded = () => {
    asked.result.createObjectStore("loose");
    asked.result.createObjectStore("keyed", { keyPath: ["a", "b"] }).createIndex("tags", "tags", { multiEntry: true });
  };
  const ready = new Promise((done) => (asked.onsuccess = done));
  use = (name, work) => ready.then(() => new Promise((done) => {
    const transaction = asked.result.transaction(name, "readwrite"), request = work(transaction.objectStore(name));
    transaction.oncomplete = () => done(request.result);
  }))</script>`;
const raw = (text) => Buffer.from(text).toString("latin1");

describe.each(KINDS)("stored state, on %s", (kind) => {
  let [browser, site] = [];
  beforeAll(async () => {
    site = await serve({
      "/": DATABASE,
      "/in": send("In", {
        "set-cookie": ["plain=1", "lax=2; SameSite=Lax", raw("name=Ада"), raw("hidden=東京; HttpOnly")],
      }),
      "/me": (request, response) => send(Buffer.from(request.headers.cookie ?? "", "latin1"))(request, response),
      "/widget": send("Set", { "set-cookie": "chat=7; Secure; SameSite=None; Partitioned; Path=/" }),
      "/host": (request, response) =>
        send(`<iframe src="${site.url}${request.url.split("?")[1]}"></iframe>`)(request, response),
    });
    browser = await launch({ kind });
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });
  async function at(url, state?) {
    const context = await browser.newContext();
    if (state) expect(await loadState(context, JSON.parse(JSON.stringify(state)))).toEqual([]);
    await navigate(context.tabs[0], url);
    return { context, tab: context.tabs[0], run: (script) => evaluate(context.tabs[0].top, script) };
  }

  test("IndexedDB is carried with its types and indexes, and what has no written form is named", async () => {
    const source = await at(site.url);
    await source.run(`const rich = { a: 1, b: "x", tags: ["t"], at: new Date(5), bytes: new Uint16Array([1, 515]), big: 7n, none: undefined, map: new Map([[[1], new Set([2])]]) };
      rich.self = rich;
      await use("keyed", (store) => store.put(rich));
      await use("loose", (store) => store.put(null, new Date(9)));
      await use("loose", (store) => store.put(new Blob(["b"]), "file"))`);
    const left = [];
    const copy = await at(site.url, await saveState(source.context, ({ text }) => left.push(text)));
    expect(left).toEqual([`IndexedDB of ${site.url}: records of app/loose that hold a Blob`]);
    expect(
      await copy.run(`const r = await use("keyed", (store) => store.index("tags").get("t"));
        return [+r.at, [...r.bytes], r.big === 7n, "none" in r, r.self === r, [...r.map].map(([k, v]) => [k, [...v]]), (await use("loose", (store) => store.getAllKeys())).map(Number)]`),
    ).toEqual([5, [1, 515], true, true, true, [[[1], [2]]], [9]]);
  });

  test("a record as older versions of Playwright write it is read", async () => {
    const valueEncoded = {
      o: [
        { k: "at", v: { a: [{ d: new Date(5).toJSON() }], id: 2 } },
        { k: "same", v: { ref: 2 } },
      ],
      id: 1,
    };
    const stores = [{ name: "loose", autoIncrement: false, indexes: [], records: [{ key: 1, valueEncoded }] }];
    const origins = [{ origin: site.url, localStorage: [], indexedDB: [{ name: "app", version: 2, stores }] }];
    const { run } = await at(site.url, { cookies: [], origins });
    expect(
      await run(`const r = await use("loose", (store) => store.get(1)); return [+r.at[0], r.same === r.at]`),
    ).toEqual([5, true]);
  });

  test("cookies keep their letters and their lack of a rule", async () => {
    const source = await at(`${site.url}/in`);
    const state = await saveState(source.context);
    const copy = await at(`${site.url}/me`, state);
    expect((await copy.run("document.body.textContent")).split("; ").sort()).toEqual([
      "hidden=東京",
      "lax=2",
      "name=Ада",
      "plain=1",
    ]);
    const sorted = (cookies) => cookies.toSorted((a, b) => a.name.localeCompare(b.name));
    expect(sorted(state.cookies).map((cookie) => cookie.sameSiteUnset)).toEqual([true, undefined, true, true]);
    await navigate(copy.tab, "about:blank");
    const left = [];
    expect(sorted((await saveState(copy.context, ({ text }) => left.push(text))).cookies)).toEqual(
      sorted(state.cookies),
    );
    expect(left).toEqual([]);
    // Firefox lets no one intercept a request with such a cookie.
    if (kind === "chromium") expect(site.heard.filter(({ url }) => url.includes("itb"))).toEqual([]);
  });

  test("a partitioned cookie stays in its partition", async () => {
    const source = await at(`${site.otherUrl}/host?/widget`);
    const copy = await at(`${site.otherUrl}/host?/me`, await saveState(source.context));
    expect(site.heard.findLast(({ url }) => url === "/me").headers.cookie).toBe("chat=7");
    await navigate(copy.tab, `${site.url}/me`);
    expect(await copy.run("document.body.textContent")).toBe("");
  });
});
