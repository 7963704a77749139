import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { connectRemote, evaluate, findElement, navigate, uploadTo } from "../src/index.ts";
import { requestedCapabilities } from "../src/launch/capabilities.ts";
import { startGrid } from "./support/grid.ts";

test("capabilities are taken in each form that WebDriver's tools write", () => {
  const own = { webSocketUrl: true };
  const asked = (given) => requestedCapabilities(given, own, "firefox");
  const plain = { alwaysMatch: { browserName: "firefox", platformName: "linux", ...own }, firstMatch: [{}] };
  for (const given of [
    { platformName: "linux" },
    { alwaysMatch: { platformName: "linux" } },
    { capabilities: { alwaysMatch: { platformName: "linux" } } },
  ])
    expect(asked(given)).toEqual(plain);
  expect(asked({ firstMatch: [{ browserName: "chrome", webSocketUrl: false }, {}] })).toEqual({
    alwaysMatch: own,
    firstMatch: [{ browserName: "chrome" }, { browserName: "firefox" }],
  });
  expect(() => asked({ firstMatch: {} })).toThrow(expect.objectContaining({ code: "usage" }));
});

test("a strict grid in a container takes files, is kept from dropping the session, and is known to have dropped it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "grid-"));
  const logins = [];
  const container = createServer().on("upgrade", (request, socket) => {
    logins.push(request.headers.authorization);
    socket.destroy();
  });
  await new Promise((resolve) => container.listen(0, "127.0.0.1", resolve));
  const grid = await startGrid({
    login: "ada:key",
    socketOrigin: `ws://127.0.0.1:${container.address().port}`,
    env: { TMPDIR: folder },
  });
  onTestFinished(() => {
    container.close();
    grid.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  const args = ["--headless", "--disable-gpu", ...(process.getuid() ? [] : ["--no-sandbox"])];
  const browser = await connectRemote(
    `${grid.url}?team=7`,
    { alwaysMatch: { "goog:chromeOptions": { args } } },
    { sendsPages: true },
  );
  expect(logins).toEqual([undefined]);
  expect(grid.requested[0].alwaysMatch).toMatchObject({
    browserName: "chrome",
    unhandledPromptBehavior: { file: "dismiss" },
  });

  const page = join(folder, "a page #1.html");
  writeFileSync(page, "<input type=file id=f>");
  const [tab] = (await browser.defaultContext()).tabs;
  await navigate(tab, pathToFileURL(page).href);
  expect(tab.url).not.toBe(pathToFileURL(page).href);
  await uploadTo(await findElement(tab.top, { css: "input" }), false, [page]);
  expect(await evaluate(tab.top, "f.files[0].text()")).toContain("<input");
  expect(new Set(grid.queries)).toEqual(new Set(["team=7"]));

  await expect.poll(() => grid.messages, { timeout: 30_000 }).toContain("session.status");
  grid.dropped = true;
  await expect(evaluate(tab.top, "1", 60_000)).rejects.toMatchObject({ code: "browser_gone" });
  await browser.close();
});
