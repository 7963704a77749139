import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { BrowserKind } from "../core/types.ts";
import { type Product, platform } from "./platform.ts";

export interface InstalledBrowser {
  kind: BrowserKind;
  executable: string;
}

export interface FindOptions {
  kind?: BrowserKind;
  /** The folder that `installBrowser` downloads into. */
  downloadFolder?: string;
}

/** In order of preference. */
export const PRODUCTS: Product[] = [
  {
    kind: "chromium",
    commands: ["google-chrome-stable", "google-chrome"],
    macApp: "Google Chrome.app/Contents/MacOS/Google Chrome",
    windowsFile: "Google/Chrome/Application/chrome.exe",
    dataFolders: { linux: "google-chrome", darwin: "Google/Chrome", win32: "Google/Chrome/User Data" },
  },
  {
    kind: "chromium",
    commands: ["chromium", "chromium-browser"],
    macApp: "Chromium.app/Contents/MacOS/Chromium",
    windowsFile: "Chromium/Application/chrome.exe",
    dataFolders: { linux: "chromium", darwin: "Chromium", win32: "Chromium/User Data" },
  },
  {
    kind: "chromium",
    commands: ["microsoft-edge-stable", "microsoft-edge"],
    macApp: "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    windowsFile: "Microsoft/Edge/Application/msedge.exe",
    dataFolders: { linux: "microsoft-edge", darwin: "Microsoft Edge", win32: "Microsoft/Edge/User Data" },
  },
  {
    kind: "firefox",
    commands: ["firefox", "firefox-esr"],
    macApp: "Firefox.app/Contents/MacOS/firefox",
    windowsFile: "Mozilla Firefox/firefox.exe",
  },
];

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The file that holds the path of a downloaded browser. */
export function downloadPointer(folder: string, kind: BrowserKind): string {
  return join(folder, `${kind}.path`);
}

export function downloaded(folder: string, kind: BrowserKind): string[] {
  try {
    return [readFileSync(downloadPointer(folder, kind), "utf8").trim()];
  } catch {
    return [];
  }
}

/** The first installed of Chrome, Chromium, Edge and Firefox. */
export function findBrowser({ kind: wanted, downloadFolder }: FindOptions = {}): InstalledBrowser | undefined {
  for (const kind of wanted ? [wanted] : (["chromium", "firefox"] as const)) {
    const places = PRODUCTS.filter((product) => product.kind === kind).flatMap(platform().placesOf);
    const executable = [...places, ...(downloadFolder ? downloaded(downloadFolder, kind) : [])].find(isExecutable);
    if (executable) return { kind, executable };
  }
  return undefined;
}

/** What an executable's name says that it is, if it says. */
export function kindOf(executable: string): BrowserKind | undefined {
  const name = basename(executable);
  if (/firefox|librewolf/i.test(name)) return "firefox";
  return /chrom|edge|brave/i.test(name) ? "chromium" : undefined;
}
