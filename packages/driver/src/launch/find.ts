import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import type { BrowserKind } from "../core/types.ts";

export interface InstalledBrowser {
  kind: BrowserKind;
  executable: string;
}

export interface FindOptions {
  kind?: BrowserKind;
  /** The folder that `installBrowser` downloads into. */
  downloadFolder?: string;
}

interface Product {
  kind: BrowserKind;
  commands: string[];
  macApp: string;
  windowsFile: string;
}

/** In order of preference. */
const PRODUCTS: Product[] = [
  {
    kind: "chromium",
    commands: ["google-chrome-stable", "google-chrome"],
    macApp: "Google Chrome.app/Contents/MacOS/Google Chrome",
    windowsFile: "Google/Chrome/Application/chrome.exe",
  },
  {
    kind: "chromium",
    commands: ["chromium", "chromium-browser"],
    macApp: "Chromium.app/Contents/MacOS/Chromium",
    windowsFile: "Chromium/Application/chrome.exe",
  },
  {
    kind: "chromium",
    commands: ["microsoft-edge-stable", "microsoft-edge"],
    macApp: "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    windowsFile: "Microsoft/Edge/Application/msedge.exe",
  },
  {
    kind: "firefox",
    commands: ["firefox", "firefox-esr"],
    macApp: "Firefox.app/Contents/MacOS/firefox",
    windowsFile: "Mozilla Firefox/firefox.exe",
  },
];

function placesOf({ commands, macApp, windowsFile }: Product): string[] {
  const { env, platform } = process;
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return roots.flatMap((root) => (root ? [join(root, windowsFile)] : []));
  }
  const apps = platform === "darwin" ? ["/", homedir()].map((root) => join(root, "Applications", macApp)) : [];
  const folders = [...(env.PATH ?? "").split(delimiter).filter(Boolean), "/usr/local/bin", "/usr/bin", "/snap/bin"];
  return [...apps, ...commands.flatMap((command) => folders.map((folder) => join(folder, command)))];
}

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

function downloaded(folder: string, kind: BrowserKind): string[] {
  try {
    return [readFileSync(downloadPointer(folder, kind), "utf8").trim()];
  } catch {
    return [];
  }
}

/** The first installed of Chrome, Chromium, Edge and Firefox. */
export function findBrowser({ kind: wanted, downloadFolder }: FindOptions = {}): InstalledBrowser | undefined {
  for (const kind of wanted ? [wanted] : (["chromium", "firefox"] as const)) {
    const places = PRODUCTS.filter((product) => product.kind === kind).flatMap(placesOf);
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
