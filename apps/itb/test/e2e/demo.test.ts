import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BROWSERS, FIXTURES, Itb, Session } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { clickAt, look } from "./agent.ts";

const DEMO = join(FIXTURES, "demo");
const control = (text) => ({ tag: "interactive", text });

async function search(page, view) {
  await clickAt(page, view.find({ placeholder: "Search posts" }).point);
  await page.ok("itb_input", "-t", "sourdough");
  const found = await look(page);
  expect(found.text).toMatch(/2 posts with “sourdough”.*number nine.*number eight/s);
  expect(found.text).not.toContain("Up at five");
  await page.ok("itb_refresh");
}

async function postWithPhoto(page, view) {
  expect(view.find(control("Post")).disabled).toBe(true);
  await clickAt(page, view.find({ placeholder: /^What's new/ }).point);
  await page.ok("itb_input", "-t", "Sent from a terminal 🌄");
  await page.ok("itb_upload", "-i", view.find({ accepts_file: true }).id, "-f", join(DEMO, "art/balloons.svg"));
  await clickAt(page, (await look(page)).find(control("Post")).point);
  const posted = await look(page);
  const post = posted.find({ tag: "text", text: /Sent from a terminal 🌄/ });
  await clickAt(page, posted.find({ tag: "img", alt: "balloons.svg" }, post).point);
  const preview = await look(page);
  expect(preview.find({ tag: "dialog" }).text).toContain("balloons.svg");
  expect(preview.text).not.toContain("Friends");
  await clickAt(page, preview.find(control("Close")).point);
}

async function likeAndComment(page, top) {
  const POST = { tag: "text", text: /tomato seedlings/ };
  const inUpperHalf = (view) => POST.text.test(view.text) && view.find(POST).box.y < view.height / 2;
  let view = top;
  while (!inUpperHalf(view)) {
    expect((await page.ok("itb_scroll", "--relative", "-y", 300)).moved).toBe(true);
    view = await look(page);
  }
  expect(view.text).not.toContain("Sent from a terminal");
  await clickAt(page, view.find(control(/^Like/), view.find(POST)).point);
  await clickAt(page, view.find(control("Comment"), view.find(POST)).point);
  await page.ok("itb_input", "-t", "I will take three\n");
  view = await look(page);
  expect(view.find(control(/^Like/), view.find(POST))).toMatchObject({ text: "Like 14", checked: true });
  view.find({ text: "Robin Vale I will take three" }, view.find(POST));
}

async function chat(page, view) {
  await clickAt(page, view.find(control(/Kenji Moss/)).point);
  const open = await look(page);
  await clickAt(page, open.find({ placeholder: "Message" }).point);
  await page.ok("itb_input", "-t", "Bring the <telescope> & tea");
  await clickAt(page, open.find(control("Send")).point);
  const sent = await look(page);
  expect(sent.text).toMatch(/Clear skies tonight\.\s+Bring the <telescope> & tea/);
  expect(sent.find({ placeholder: "Message" }).text).toBe("");
}

const RUNS = BROWSERS.flatMap((browser) => [
  { browser, runtime: "node", from: "a file" },
  { browser, runtime: "deno", from: "a server" },
]);

test.each(RUNS)("an agent plays the demo by coordinates: $browser, $runtime, from $from", async (run) => {
  const [itb, site] = [new Itb(run), await serve({}, { folder: DEMO })];
  onTestFinished(() => itb.close().finally(site.close));
  const { session_id, pid } = await itb.ok("itb_start");
  const page = new Session(itb, session_id, pid);
  await page.ok("itb_navigate", `${run.from === "a file" ? DEMO : site.url}/index.html`);
  for (const task of [search, postWithPhoto, likeAndComment, chat]) await task(page, await look(page));
  await page.ok("itb_stop");
  expect((await itb.ok("list")).sessions).toEqual([]);
});
