import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { outputFile } from "../../core/policy/files.ts";
import { ItbError } from "../../protocol/errors.ts";
import { traceHtml } from "./html.ts";
import { traces } from "./tracer.ts";

export const trace = defineQuery({
  name: "trace",
  summary: "Writes a session's steps as one HTML file for a person, with pictures. It needs start --trace.",
  examples: ["trace work -o trace.html"],
  options: { output: z.string().min(1).describe("The HTML file to write") },
  tool: "extra",
  anyTab: true,
  async run(session, { output }, call): Promise<{ path: string; steps: number }> {
    const steps = traces.get(session)?.steps;
    if (!steps)
      throw new ItbError(
        "usage",
        "This session keeps no trace.",
        "Start one with --trace. itb history lists this one's steps.",
      );
    const path = outputFile(call, output);
    const html = traceHtml(session.name ?? session.id.slice(0, 8), steps, (text) => session.secrets.redactLog(text));
    await session.writeFile(path, html, { signal: call.signal });
    return { path, steps: steps.length };
  },
});
