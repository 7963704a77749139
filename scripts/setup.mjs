// What `npm start` and `npm test` share. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const ITB = join(ROOT, "apps/itb/dist/bin/itb.js");

const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Debian's packages that the tests need, each with a program or file that shows that it is there. */
const TEST_PACKAGES = {
  "chromium-driver": "chromedriver",
  "fonts-liberation": "/usr/share/doc/fonts-liberation",
  "libjs-jquery": "/usr/share/javascript/jquery",
  "libjs-underscore": "/usr/share/javascript/underscore",
  "libreoffice-calc-nogui": "/usr/lib/libreoffice/program/libsclo.so",
  "libreoffice-impress-nogui": "/usr/lib/libreoffice/share/registry/impress.xcd",
  "libreoffice-writer-nogui": "/usr/lib/libreoffice/share/registry/writer.xcd",
  less: "less",
  pandoc: "pandoc",
  "poppler-utils": "pdftotext",
  procps: "ps",
  "tesseract-ocr": "tesseract",
  vim: "vim",
  "python3.11-doc": "/usr/share/doc/python3.11/html/library/stdtypes.html",
  xauth: "xauth",
  openssl: "openssl",
  unzip: "unzip",
  xdotool: "xdotool",
  xvfb: "Xvfb",
};

/** Runs a program, and ends this one if it fails. Progress goes to standard error, apart from any result. */
export function run(program, args, options = {}) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", DEBIAN_FRONTEND: "noninteractive" };
  const shell = process.platform === "win32" && program === "npx";
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env,
    shell,
    stdio: ["ignore", 2, 2],
    encoding: "utf8",
    ...options,
  });
  if (result.status === 0) return result.stdout;
  if (result.error) console.error(`${program} did not run: ${result.error.message}`);
  process.exit(result.status ?? 1);
}

/** npx puts the pinned pnpm on the PATH, where turbo looks for it. */
export function pnpm(args, options) {
  return run("npx", ["--yes", packageManager, ...args], options);
}

export function installAndBuild() {
  pnpm(["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"]);
}

function isPresent(sign) {
  if (sign.startsWith("/")) return existsSync(sign);
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, sign)));
}

export function installTestPackages() {
  const missing = Object.keys(TEST_PACKAGES).filter((name) => !isPresent(TEST_PACKAGES[name]));
  if (missing.length === 0) return;
  if (process.getuid?.() === 0 && isPresent("apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing]);
  } else {
    console.error(`The tests that need these will fail. On Debian, run: sudo apt-get install ${missing.join(" ")}`);
  }
}
