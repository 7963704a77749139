import { loadState, saveState } from "@itb/driver";
import { writePrivateFile } from "@itb/session-store";
import * as z from "zod";
import { outputFile } from "../../core/policy/files.ts";
import { defineQuery } from "../../spec/command.ts";
import { readState } from "./state-file.ts";

export const state = defineQuery({
  name: "state",
  summary: "Saves or loads cookies and local storage, in Playwright's storageState format.",
  examples: ["state work save login.json", "state work load login.json"],
  positional: ["action", "file"],
  options: {
    action: z.enum(["save", "load"]).describe("load adds to what the session has, and reloads no page"),
    file: z.string().describe("The JSON file"),
  },
  async run({ context, tabs }, { action, file }, call) {
    tabs.noteOvertaken();
    if (action === "load") {
      const loaded = await readState(call, file);
      const refused = await loadState(context, loaded);
      const counts = { cookies: loaded.cookies.length, origins: loaded.origins.length };
      return { ...counts, refused: refused.length > 0 ? refused : undefined };
    }
    const path = outputFile(call, file);
    const saved = await saveState(context);
    await writePrivateFile(path, `${JSON.stringify(saved, null, 2)}\n`);
    return { path, cookies: saved.cookies.length, origins: saved.origins.length };
  },
});
