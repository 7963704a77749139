import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { examplesIn, runOnNodeAndDeno } from "./install.mjs";
import { run } from "./workspace.mjs";

const PAGE = `<p style="opacity:0">Unseen</p><button onclick="this.textContent = 'Sent'">Send</button>`;
const ARGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** @type {() => string} */
function chromiumPath() {
  const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return process.env.CHROME_PATH ?? execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
}

/**
 * Runs the other examples of @itb/transform's README in the project that has it installed: its script in a page of
 * Playwright and of Puppeteer, and a linkedom document on Node and Deno.
 * @type {(project: string) => Promise<void>}
 */
export async function checkTransformRecipes(project) {
  const [, inPage, withLinkedom] = examplesIn(join(project, "node_modules/@itb/transform/README.md"));
  for (const output of await runOnNodeAndDeno(project, "linkedom.js", withLinkedom)) {
    assert.match(output, />Send<\/interactive>/);
    assert.doesNotMatch(output, /Draft/);
  }
  const launch = { executablePath: chromiumPath(), args: process.getuid?.() === 0 ? [...ARGS, "--no-sandbox"] : ARGS };
  for (const [library, launcher] of [
    ["playwright-core", "{ chromium as launcher }"],
    ["puppeteer-core", "launcher"],
  ]) {
    const source = `import ${launcher} from "${import.meta.resolve(library)}";
      const browser = await launcher.launch(${JSON.stringify(launch)});
      const page = await browser.newPage();
      await page.setContent(${JSON.stringify(PAGE)});
      ${inPage}
      await page.evaluate(script);
      console.log(await page.evaluate(() => itb.snapshot({ format: "outline" })));
      await browser.close();`;
    writeFileSync(join(project, `${library}.js`), source);
    const output = await run(process.execPath, [`${library}.js`], project);
    assert.match(output, /id="e1".* x="\d+".*>Send<\/interactive>.*\[e1 [^\]]*"Sent"\]/s);
    assert.doesNotMatch(output, /Unseen/);
  }
}
