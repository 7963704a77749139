import { loadState, saveState } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile, writeOutput } from "../../core/policy/files.ts";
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
    await writeOutput(path, `${JSON.stringify(saved, null, 2)}\n`, { mode: 0o600 });
    return { path, cookies: saved.cookies.length, origins: saved.origins.length };
  },
});
