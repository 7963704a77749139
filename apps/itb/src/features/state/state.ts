import { saveState } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile, writeOutput } from "../../core/policy/files.ts";
import { load, unlessEmpty } from "./loading.ts";
import { readState, stateText } from "./state-file.ts";

export const state = defineQuery({
  name: "state",
  summary: "Saves or loads cookies, local storage and IndexedDB, in Playwright's storageState format.",
  examples: ["state work save login.json", "state work load login.json"],
  positional: ["action", "file"],
  options: {
    action: z.enum(["save", "load"]).describe("load adds to what the session has, and reloads no page"),
    file: z.string().describe("The JSON file"),
  },
  stepKind: () => "unsaved",
  async run({ context, tabs }, { action, file }, call) {
    tabs.noteOvertaken();
    if (action === "load") {
      const loaded = await readState(call, file);
      return { ...(await load(context, loaded)), origins: loaded.origins.length };
    }
    const path = outputFile(call, file);
    const left: string[] = [];
    const saved = await saveState(context, ({ text }) => left.push(text));
    await writeOutput(path, stateText(saved), { mode: 0o600 });
    return { path, cookies: saved.cookies.length, origins: saved.origins.length, left_out: unlessEmpty(left) };
  },
});
