import type * as z from "zod";
import { askNewHost } from "../../client/open-session.ts";
import type { Report } from "../../protocol/messages.ts";
import { defineLocal } from "../../spec/command.ts";
import { checkOpenOptions, parallelOptions } from "../../spec/session-options.ts";

export const parallelWith = (sessionOptions: z.ZodRawShape) =>
  defineLocal({
    name: "parallel",
    summary: "Runs branches side by side, each in a fresh session. A failed branch does not fail the call.",
    examples: [
      `parallel '[{"url":"a.example","steps":[{"command":"read"}]},{"url":"b.example","steps":[{"command":"read"}]}]'`,
      "parallel @branches.json --concurrency 8 --state login.json",
    ],
    positional: ["branches"],
    options: { ...parallelOptions, ...(sessionOptions as object) },
    tool: "extra",
    operatorOnly: ["executable", "remote", "capabilities", "proxy"],
    check: (args) => checkOpenOptions(args, "parallel"),
    async run(args, call) {
      const { report, connection } = await askNewHost(call, "parallel", args);
      connection.close();
      return { results: report.results as Report[] };
    },
  });
