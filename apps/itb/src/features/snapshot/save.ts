import { redactSavedPage } from "@itb/transform/page";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile } from "../../core/policy/files.ts";
import { awaitRest, sessionAttributes } from "../../core/snapshot/snapshot.ts";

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
    const html = redactSavedPage(saved, (text) => session.secrets.redactLog(text));
    await session.writeFile(path, html);
    return { path, url: session.tab.url };
  },
});
