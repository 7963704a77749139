import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { inputFile } from "../../core/policy/files.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { text } from "../../spec/options.ts";

export const run = defineLocal({
  name: "run",
  summary: "Runs JavaScript with `session`, and the exports of ITB_HOME/workspace/helpers.mjs, in scope.",
  examples: [`run work -c 'console.log((await session.find({ text: "Total" })).matches)'`, "run work checkout.js"],
  positional: ["session", "file"],
  options: {
    session: z.string().describe("The session's name or id"),
    file: text("The script; - for standard input"),
    code: text("The script itself"),
  },
  prints: "nothing",
  check: (args) => checkChoice("run", args, ["code", "file"], true),
  async run({ session, file, code }, call) {
    const path = file === undefined || file === "-" ? undefined : inputFile(call, file);
    const source = code ?? readFileSync(path ?? 0, "utf8");
    const { runScript } = await import("../library/script.ts");
    return runScript(session, { source, path: path ?? join(call.cwd, "script") }, call);
  },
});
