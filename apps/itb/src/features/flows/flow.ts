import { basename } from "node:path";
import * as z from "zod";
import { findSession, requestOnce } from "../../client/sessions.ts";
import { outputFile, writeOutput } from "../../core/policy/files.ts";
import { usage } from "../../spec/arguments.ts";
import { defineLocal } from "../../spec/command.ts";
import { count, list, text } from "../../spec/options.ts";
import { toPlaywright } from "./export/playwright.ts";
import { toWebdriverio } from "./export/webdriverio.ts";
import { readFlow } from "./flow-file.ts";
import { parseValues } from "./model/variables.ts";
import type { Saving } from "./operations.ts";

const EXPORTERS = new Map([
  ["playwright", toPlaywright],
  ["webdriverio", toWebdriverio],
]);

export const flowCommand = () =>
  defineLocal({
    name: "flow",
    summary: "Saves a session's actions as a flow for replay, or exports a flow as a test.",
    examples: [
      "flow save work -o order.json --var who=Ada",
      "flow save work -o part.json --from 4 --to 9",
      "flow export order.json --to playwright -o order.spec.mjs",
    ],
    positional: ([action]) => ["action", action === "export" ? "file" : "session"],
    options: {
      action: z.enum(["save", "export"]).describe("What to do"),
      session: text("For save: the session"),
      file: text("For export: the flow"),
      output: z.string().min(1).describe("The file to write"),
      from: count("For save: the number of the first step, as history gives it"),
      to: z.coerce
        .string()
        .optional()
        .describe("For save: the number of the last step. For export: playwright or webdriverio"),
      var: list("NAME=VALUE. For save: VALUE becomes {{NAME}}. For export: the value that the test uses").optional(),
    },
    tool: "extra",
    needsSession: ({ action }) => action === "save",
    check({ action, session, file, from, to }) {
      if (action === "export") {
        if (file === undefined) throw usage("flow export needs a FILE.", "flow");
        if (!EXPORTERS.has(to ?? "")) throw usage("flow export needs --to playwright or --to webdriverio.", "flow");
        if (from !== undefined) throw usage("--from goes with flow save.", "flow");
      } else if (session === undefined) throw usage("flow save needs a SESSION; itb list shows them.", "flow");
      else if (to !== undefined && !(/^\d+$/.test(to) && Number(to) >= (from ?? 1)))
        throw usage("--to takes the number of a step, and none before --from.", "flow");
    },
    async run({ action, session = "", file = "", output, from, to, var: pairs }, call) {
      const values = parseValues(pairs);
      if (action === "save") {
        const record = findSession(call, session);
        const params: Saving = {
          session: record.id,
          output,
          from,
          to: to === undefined ? to : Number(to),
          values: Object.fromEntries(values),
        };
        return requestOnce(call, record, { operation: "saveFlow", params });
      }
      const flow = readFlow(call, file);
      const source = EXPORTERS.get(to ?? "")?.({ flow, values, title: basename(file, ".json") }) ?? "";
      const path = outputFile(call, output);
      await writeOutput(path, source);
      return { path, steps: flow.steps.length };
    },
  });
