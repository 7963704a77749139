import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Package
 * @property {string} folder
 * @property {Record<string, any>} manifest
 */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const COMMAND_LIMIT_MS = 300_000;

/** @type {(folder: string) => Package} */
export const packageIn = (folder) => ({
  folder,
  manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
});

const PACKAGES = readdirSync(join(ROOT, "packages")).map((name) => packageIn(join(ROOT, "packages", name)));
export const LIBRARIES = PACKAGES.filter(({ manifest }) => !manifest.private);
export const APP = packageIn(join(ROOT, "apps", "itb"));
export const PUBLISHED = [...LIBRARIES, APP];

/**
 * The private packages that are built into a library.
 * @type {(library: Package) => Package[]}
 */
export const privatePackagesOf = ({ manifest: { devDependencies = {} } }) =>
  PACKAGES.filter(({ manifest }) => manifest.private && manifest.name in devDependencies);

/**
 * Runs a program as a user's shell would: without the settings that pnpm hands to its scripts.
 * @type {(command: string, args: string[], cwd: string, env?: Record<string, string>) => Promise<string>}
 */
export function run(command, args, cwd, env = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|cafile)$)|NODE_PATH$)/.test(name),
  );
  const options = {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    timeout: COMMAND_LIMIT_MS,
    maxBuffer: 1 << 26,
  };
  return new Promise((resolve, reject) => {
    execFile(command, args, options, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout.slice(-2000)}`));
      else resolve(stdout);
    }).stdin?.end();
  });
}

/** @type {(args: string[], cwd: string) => Promise<string>} */
export const npmInstall = (args, cwd) =>
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], cwd);

export const DENO = join(ROOT, "node_modules", ".bin", "deno");
