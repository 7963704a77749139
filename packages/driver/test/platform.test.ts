import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRODUCTS } from "../src/launch/find.ts";
import { platform } from "../src/launch/platform.ts";

const [chrome, , edge] = PRODUCTS;

test("Windows finds Edge without the variables that an MCP client drops, and keeps its pipes", () => {
  const windows = platform("win32", {}, "C:\\Users\\ada");
  const path = "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe";
  expect(windows.placesOf(edge)).toContain(path);
  expect([windows.argumentsFor(path), windows.argumentsFor("chrome.exe")]).toEqual([
    ["--edge-skip-compat-layer-relaunch"],
    [],
  ]);
  expect(windows.dataFoldersOf(chrome)).toEqual(["C:\\Users\\ada\\AppData\\Local\\Google\\Chrome\\User Data"]);
  expect(windows.killTree(7)).toEqual(["taskkill", ["/pid", "7", "/t", "/f"]]);
});

test("the watchdog for Windows needs no shell, and removes the folders once its input closes", async () => {
  const folder = mkdtempSync(join(tmpdir(), `it's "here" `));
  const watchdog = spawn(...platform("win32").watchdog(0, [folder]), { stdio: ["pipe", "ignore", "inherit"] });
  await once(watchdog, "spawn");
  expect(existsSync(folder)).toBe(true);
  watchdog.stdin.end();
  expect([(await once(watchdog, "exit"))[0], existsSync(folder)]).toEqual([0, false]);
});

test("macOS looks in the folders for applications first", () => {
  const mac = platform("darwin", { PATH: "/opt/bin" }, "/Users/ada");
  expect(mac.placesOf(chrome).slice(1, 3)).toEqual([
    "/Users/ada/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/opt/bin/google-chrome-stable",
  ]);
  expect(mac.dataFoldersOf(chrome)).toEqual(["/Users/ada/Library/Application Support/Google/Chrome"]);
  expect(mac.installHint("firefox")).toBe("Run: brew install --cask firefox");
});
