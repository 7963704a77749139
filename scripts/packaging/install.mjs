import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { APP, DENO, npmInstall, ROOT, run } from "./workspace.mjs";

/** @type {(folder: string) => string} */
function emptyProject(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"private":true,"type":"module"}\n');
  return folder;
}

/** @type {(readme: string) => string[]} */
export const examplesIn = (readme) =>
  [...readFileSync(readme, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);

/** @type {(project: string, file: string, source: string) => Promise<string[]>} */
export async function runOnNodeAndDeno(project, file, source) {
  writeFileSync(join(project, file), source);
  const env = { ITB_HOME: join(project, "home") };
  return [await run(process.execPath, [file], project, env), await run(DENO, ["run", "-A", file], project, env)];
}

/**
 * Installs a tarball alone in an empty folder, imports each entry, and runs the first example of the README it came with.
 * @type {(item: import("./workspace.mjs").Package, tarball: string, folder: string) => Promise<void>}
 */
export async function installAndRunExample({ manifest }, tarball, folder) {
  await npmInstall([tarball], emptyProject(folder));
  const entries = Object.keys(manifest.exports).filter((path) => manifest.exports[path].types);
  const imports = entries.map((path) => `import "${manifest.name}${path.slice(1)}";\n`).join("");
  const [example] = examplesIn(join(folder, "node_modules", manifest.name, "README.md"));
  assert.ok(example, "Its README has no ```js example.");
  await runOnNodeAndDeno(folder, "example.js", imports + example);
}

/**
 * With the executables in `bin`, an agent opens a page, clicks, looks, saves, and reads the saved page.
 * @type {(bin: string, folder: string) => Promise<void>}
 */
async function runMainJob(bin, folder) {
  for (const name of Object.keys(APP.manifest.bin))
    assert.ok(existsSync(join(bin, name)), `${name} was not installed.`);
  /** @type {(name: string, ...args: string[]) => Promise<string>} */
  const call = (name, ...args) => run(join(bin, name), args, folder, { ITB_HOME: join(folder, "home") });
  writeFileSync(join(folder, "page.html"), `<button id="go" onclick="this.textContent = 'Gone'">Go</button>`);
  const { session_id: session } = JSON.parse(await call("itb_start", "page.html"));
  try {
    await call("itb_cursor", session, "--click", "--id", "go");
    assert.match(await call("itb_screenshot", session), />Gone<\/interactive>/);
    await call("itb", "save", session, "-o", "saved.html");
  } finally {
    await call("itb_stop", session);
  }
  assert.match(await call("itb", "transform", "saved.html"), / x="\d+".*>Gone<\/interactive>/);
}

/** @type {(source: string, folder: string) => Promise<void>} */
export async function installApp(source, folder) {
  await npmInstall([source], emptyProject(folder));
  await runMainJob(join(folder, "node_modules", ".bin"), folder);
  const [example] = examplesIn(join(APP.folder, "README.md"));
  for (const output of await runOnNodeAndDeno(folder, "example.js", example))
    assert.match(output, />Sent<\/interactive>/);
}

/**
 * A repository of the working tree as it is now, committed or not.
 * @type {(folder: string) => Promise<string>}
 */
export async function repositoryUrl(folder) {
  const files = (await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT)).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(join(ROOT, file), join(folder, file));
  }
  const identity = ["-c", "user.name=check", "-c", "user.email=check@localhost", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--all"], [...identity, "commit", "--message", "Check"]])
    await run("git", args, folder);
  return `git+${pathToFileURL(folder)}`;
}

/** @type {(url: string, folder: string, place: "local" | "global") => Promise<void>} */
export async function installFromGit(url, folder, place) {
  if (place === "local") return installApp(url, folder);
  await npmInstall(["--global", "--prefix", folder, url], emptyProject(folder));
  return runMainJob(join(folder, "bin"), folder);
}
