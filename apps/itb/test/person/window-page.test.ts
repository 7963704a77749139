import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { Itb } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { eventually, openWindow } from "./support.ts";

const itb = new Itb();
let person: Awaited<ReturnType<typeof openWindow>>;
beforeAll(async () => {
  person = await openWindow(itb);
  await person.page.goto(person.url);
});
afterAll(async () => {
  await person.close();
  await itb.close();
});

const statusOf = (url, headers = {}) =>
  new Promise((resolve) => get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode)));
const opens = (url, headers) =>
  new Promise((resolve) => {
    const socket = new WebSocket(url.replace("http", "ws"), { headers });
    socket.on("error", () => resolve(false)).on("message", () => resolve(socket.close() ?? true));
  });

test("it needs its secret, its Host and its Origin, on its socket too", async () => {
  const { url } = person;
  const { origin, port } = new URL(url);
  const guessed = url.replace(/.\/$/, "x/");
  const [foreignHost, foreignOrigin] = [
    { origin, host: `elsewhere.test:${port}` },
    { origin: "http://elsewhere.test" },
  ];
  expect(await statusOf(url)).toBe(200);
  for (const refused of [
    [`${origin}/`],
    [guessed],
    [`${origin}/main.js`],
    [url, foreignHost],
    [url, foreignOrigin],
    [`${url}..%2fhost.cjs`],
  ])
    expect(await statusOf(...refused), String(refused)).toBe(403);
  expect(await opens(`${url}socket`, { origin })).toBe(true);
  for (const refused of [
    [`${guessed}socket`, { origin }],
    ...[{}, foreignHost, foreignOrigin, { origin: "null" }].map((headers) => [`${url}socket`, headers]),
  ])
    expect(await opens(...refused), JSON.stringify(refused)).toBe(false);
  expect((await itb.ok("window", "--no-open")).url).toBe(url);
});

test("the address that a browser is started with leads there only once", async () => {
  const ticket = await (await fetch(`${person.url}ticket`, { method: "POST" })).text();
  expect(ticket).not.toContain(new URL(person.url).pathname);
  expect([await statusOf(ticket), await statusOf(ticket)]).toEqual([303, 403]);
});

test("the person adds, moves and edits cards, and reads the store", async () => {
  const { page } = person;
  const cards = async () => (await itb.ok("board", "list")).cards.map(({ text, column }) => `${column}: ${text}`);
  itb.file("home/workspace/skills/harbour.test/notes.md", "Pay <i>last</i>.");
  await itb.ok("board", "add", "Pay the dues");
  await person.press("Board and store");
  await page.getByLabel("New card").fill("Book a berth");
  await page.keyboard.press("Enter");
  await person.press("Move up");
  await eventually(cards).toEqual(["todo: Book a berth", "todo: Pay the dues"]);
  await page.locator(".card:first-child", { hasText: "Book a berth" }).waitFor();

  await page.getByText("Pay the dues").dragTo(page.getByRole("region", { name: "Done" }));
  await page.getByRole("region", { name: "Done" }).getByText("Pay the dues").waitFor();
  await page.getByRole("region", { name: "To do" }).getByRole("button", { name: "Edit" }).press("Enter");
  await page.getByLabel("The card's text").fill("Book two berths");
  await page.keyboard.press("Enter");
  await eventually(cards).toEqual(["todo: Book two berths", "done: Pay the dues"]);
  await itb.ok("board", "take");
  await page.getByRole("region", { name: "Doing" }).getByText("Book two berths").waitFor();

  await person.press("skills/harbour.test/notes.md");
  await person.sees("Pay <i>last</i>.");
  expect(await person.accessibilityFaults()).toEqual([]);
  await person.press("Board and store");
});

test("it follows a session as it comes and goes, works by keyboard, and axe-core finds no fault in either theme", async ({
  onTestFinished,
}) => {
  const { page } = person;
  const site = await serve({
    "/": `<form method="post"><input name="a" value="1"><button id="b" style="position:fixed;inset:40%">Send</button></form>`,
  });
  onTestFinished(site.close);
  await person.sees("No session is running");
  expect(await person.accessibilityFaults()).toEqual([]);

  const session = await itb.start(site.url, "--name", "pilot-rota", "--writes", "ask");
  await page.getByRole("img", { name: /The live page/ }).waitFor();
  await person.button("Comment").press("Enter");
  await person.button("Choose the spot to comment on").press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByLabel("Your comment").fill("Not yet");
  expect(await person.accessibilityFaults()).toEqual([]);
  await page.keyboard.press("Enter");
  await person.sees("You, on “Send”");
  expect(await session.see()).toContain('<said kind="from_person" id="b"');

  const sending = session.error("cursor", "--click", "--id", "b");
  await person.button("Approve").and(page.locator(":enabled")).waitFor();
  for (const theme of ["dark", "light"]) {
    await person.press(`Use the ${theme} theme`);
    expect(await person.accessibilityFaults(), theme).toEqual([]);
  }
  await person.button("Refuse").press("Enter");
  await sending;

  await person.button("Take over").press("Enter");
  await page.locator(".layer:focus").waitFor();
  expect(await person.accessibilityFaults()).toEqual([]);
  // Sent together, so that a busy machine cannot come between them.
  await Promise.all([page.keyboard.down("Escape"), page.keyboard.down("Escape")]);
  await page.keyboard.up("Escape");
  await page.locator("#control:focus").waitFor();

  await person.button("Hand back").press("Enter");
  await session.ok("said", "--wait", 30);
  await session.ok("tab", "new", "--terminal", "cat");
  await person.press("Take over");
  await page.locator(".text-screen .layer:focus").waitFor();
  await page.keyboard.type("High water\n");
  await eventually(() => page.locator(".text-screen pre").innerText()).toMatch(/High water\s+High water/);

  await page.reload();
  await person.button("Hand back").waitFor();
  await person.press("End the session");
  await person.press("End it for good");
  await person.sees("No session is running");
  expect(person.faults).toEqual([]);
});
