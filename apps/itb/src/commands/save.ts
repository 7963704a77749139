import { writeFile } from "node:fs/promises";
import { redactSavedPage } from "@itb/transform/page";
import * as z from "zod";
import { defineQuery } from "../declaration/command.ts";
import { outputFile } from "../policy/files.ts";
import { writeWhole } from "../session/saving.ts";
import { awaitRest, sessionAttributes } from "../session/snapshot.ts";

export const save = defineQuery({
  name: "save",
  summary: "Saves the page with its layout, so that transform gives this very snapshot with no browser.",
  examples: ["save work -o orders.html"],
  options: { output: z.string().min(1).describe("The HTML file to write") },
  tool: "extra",
  async run(session, { output }, call) {
    const path = outputFile(call, output);
    await awaitRest(session);
    const saved = await session.view.call("save", sessionAttributes(session));
    await session.enforceFence();
    const html = redactSavedPage(saved, (text) => session.secrets.redactLog(text));
    await writeWhole(path, (temporary) => writeFile(temporary, html));
    return { path, url: session.tab.url };
  },
});
