// Checks the built packages as their users would get them. `--all` adds a second, local install from git.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reportApi } from "./api-report.mjs";
import { checkIndependence } from "./independence.mjs";
import { installAndRunExample, installApp, installFromGit, repositoryUrl } from "./install.mjs";
import { checkTransformRecipes } from "./page-script.mjs";
import { checkRootMirrorsApp } from "./root-manifest.mjs";
import { lintTarball, pack } from "./tarball.mjs";
import { APP, LIBRARIES, PUBLISHED, ROOT } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "itb-packages-"));

/** @type {(name: string, check: () => unknown) => Promise<void>} */
async function step(name, check) {
  try {
    await check();
    console.log(`ok   ${name}`);
  } catch (error) {
    console.log(`FAIL ${name}\n${error.message.replace(/^/gm, "       ")}`);
    process.exitCode = 1;
  }
}

/** @type {(tarballs: Map<import("./workspace.mjs").Package, string>) => Promise<void>} */
async function inspect(tarballs) {
  await step("the root repeats the app's entries", checkRootMirrorsApp);
  for (const library of LIBRARIES)
    await step(`${library.manifest.name} stands alone`, () => checkIndependence(library));
  for (const [item, tarball] of tarballs) {
    const licence = (folder) => readFileSync(join(folder, "LICENSE"), "utf8");
    await step(`${item.manifest.name} has the project's licence`, () =>
      assert.equal(licence(item.folder), licence(ROOT)),
    );
    await step(`${item.manifest.name} passes publint and the types check`, () => lintTarball(tarball));
    await step(`${item.manifest.name} has its reported API`, () => reportApi(item, "compare"));
  }
}

/** @type {(tarballs: Map<import("./workspace.mjs").Package, string>) => Promise<void>} */
async function install(tarballs) {
  for (const [item, tarball] of tarballs) {
    const { name } = item.manifest;
    const project = join(scratch, "projects", name);
    if (item === APP) await step("itb runs its main job from its tarball", () => installApp(tarball, project));
    else await step(`${name} runs its example on Node and Deno`, () => installAndRunExample(item, tarball, project));
    if (name === "@itb/transform")
      await step(`${name} works with linkedom, Playwright and Puppeteer`, () => checkTransformRecipes(project));
  }
}

/** @type {() => Promise<void>} */
async function installRepository() {
  const url = await repositoryUrl(join(scratch, "repository"));
  for (const place of process.argv.includes("--all") ? ["global", "local"] : ["global"]) {
    await step(`itb runs its main job from a ${place} install from git`, () =>
      installFromGit(url, join(scratch, place), place),
    );
  }
}

try {
  const tarballs = new Map(await Promise.all(PUBLISHED.map(async (item) => [item, await pack(item, scratch)])));
  await Promise.all([installRepository(), install(tarballs), inspect(tarballs)]);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
