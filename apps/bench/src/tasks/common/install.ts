import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output } from "./programs.ts";

/** Not under the home folder: for root, Gitea runs as `nobody`, who could not read it there. */
export const BENCH_FOLDER = process.env.ITB_BENCH_DIR ?? join(tmpdir(), "itb-tasks");

const CONDA_PACKAGES = ["gitea=1.25", "django=5.2", "python=3.12"];
const NPM_PACKAGES = { "node-red": "4.1", tiddlywiki: "5.4", "agent-browser": "0.41" };

export const inConda = (...path: string[]): string => join(BENCH_FOLDER, "conda", ...path);
export const inNpm = (...path: string[]): string => join(BENCH_FOLDER, "npm", "node_modules", ...path);
export const PYTHON = inConda("bin", "python");
export const AGENT_BROWSER = inNpm("agent-browser", "bin", `agent-browser-${process.platform}-${process.arch}`);

/** Installs what is missing of the applications and the peer. */
export async function install(): Promise<void> {
  const npm = join(BENCH_FOLDER, "npm");
  mkdirSync(npm, { recursive: true });
  if (!existsSync(inConda("bin", "gitea")))
    await output("micromamba", ["create", "-y", "-q", "-p", inConda(), "-c", "conda-forge", ...CONDA_PACKAGES]);
  if (!existsSync(inNpm(".package-lock.json"))) {
    writeFileSync(join(npm, "package.json"), JSON.stringify({ private: true, dependencies: NPM_PACKAGES }));
    await output("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", npm]);
  }
  chmodSync(AGENT_BROWSER, 0o755);
}

export function installedVersions(): string[] {
  const conda = readdirSync(inConda("conda-meta")).flatMap((file) => {
    const [, name, version] = /^(gitea|django)-([\d.]+)-/.exec(file) ?? [];
    return name ? [`${name} ${version}`] : [];
  });
  const versionOf = (name: string): string => JSON.parse(readFileSync(inNpm(name, "package.json"), "utf8")).version;
  return [...conda, ...Object.keys(NPM_PACKAGES).map((name) => `${name} ${versionOf(name)}`)];
}
