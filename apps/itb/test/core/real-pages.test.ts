import { createRequire } from "node:module";
import { dirname } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { serve } from "../support/site.ts";
import { sharedStage } from "../support/stage.ts";

const ADMIN_LTE = dirname(createRequire(import.meta.url).resolve("admin-lte/package.json"));

describe.each(MAIN_BROWSERS)("real pages on %s", (browser) => {
  const stage = sharedStage({ browser, folder: ADMIN_LTE, moved: { "/plugins/": "/docs_html/assets/plugins/" } });
  let python: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    python = await serve({}, { folder: "/usr/share/doc/python3.11/html" });
  });
  afterAll(() => python.close());

  test("AdminLTE's form is filled in", async () => {
    const { page, itb, site } = stage;
    await page.ok("navigate", `${site.url}/pages/forms/general.html`);
    await page.ok(
      "fill",
      JSON.stringify({
        "Email address": "ada@example.test",
        exampleInputPassword1: "hunter2",
        "Check me out": true,
        customSwitch1: true,
      }),
    );
    await page.ok("upload", "-i", "exampleInputFile", "-f", itb.file("scan.txt", "x"));
    const held =
      "[exampleInputEmail1.value, exampleInputPassword1.value, exampleCheck1.checked, customSwitch1.checked, exampleInputFile.files[0].name]";
    expect(await page.eval(held)).toEqual(["ada@example.test", "hunter2", true, true, "scan.txt"]);
    const { snapshot } = await page.ok("scroll", "-y", 0, "--snapshot");
    expect(snapshot).toMatch(/ada@example\.test.*•{7}.*scan\.txt/s);
  });

  test("AdminLTE's side bar leads from the mailbox to a message", async () => {
    const { page, site } = stage;
    await page.ok("navigate", `${site.url}/pages/mailbox/mailbox.html`);
    const { url, snapshot } = await page.ok("cursor", "--click", "--label", "Read", "--snapshot");
    expect(url).toMatch(/read-mail\.html$/);
    expect(snapshot).toContain("Message Subject Is Placed Here");
  });

  test("a link of Python's documentation is followed", async () => {
    const { page } = stage;
    await page.ok("navigate", `${python.url}/library/stdtypes.html`);
    expect(await page.see()).not.toContain("Dictionary view objects provide");
    const { url, snapshot } = await page.ok("cursor", "--click", "--label", "repr()", "--snapshot");
    expect(url).toMatch(/functions\.html#repr$/);
    expect(snapshot).toContain("printable representation of an object");
  });
});
