import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import { planSteps, stepSchema } from "../../core/call/plan.ts";
import { runSteps } from "../../core/call/steps.ts";
import type { Progress } from "../../core/session/progress.ts";
import { errorReport } from "../../protocol/errors.ts";
import type { Report } from "../../protocol/messages.ts";
import { usage } from "../../spec/arguments.ts";
import { loadOptions } from "../../spec/options.ts";
import { plainName } from "../../spec/session-options.ts";
import { type Fork, prepareForks } from "./forking.ts";

const MOST_PATHS = 20;
const path = z.strictObject({ name: plainName(""), steps: z.array(stepSchema).optional() });

/** A fork whose step fails stays, so that one can look at it. */
async function walk(
  make: (name?: string) => Promise<Fork>,
  { name, steps = [] }: z.output<typeof path>,
  call: Progress,
): Promise<Report> {
  const { host } = call.session;
  let made: Fork | undefined;
  try {
    made = await make(name);
    const fork = host.sessionNamed(made.session_id, call);
    const planned = planSteps(steps, host.commands, call);
    const results = await host.inTurn(fork, call, (turn) => runSteps(fork, planned, turn));
    return { status: "success", name, ...made, ...fork.secrets.redact({ url: fork.url, title: undefined }), results };
  } catch (error) {
    return { ...errorReport(error), name, session_id: made?.session_id, pid: made?.pid };
  }
}

export const fork = defineQuery({
  name: "fork",
  summary: "Opens a new session with the same login, address, form values and scroll position.",
  examples: [
    "fork work --name trial",
    `fork work --paths '[{"name":"a","steps":["click Monthly"]},{"name":"b","steps":["click Yearly"]}]'`,
  ],
  options: {
    name: plainName("A name to call the new session by"),
    paths: z
      .array(path)
      .min(1)
      .max(MOST_PATHS)
      .optional()
      .describe('Several forks, each {"name":…, "steps":[…]} with steps as for do'),
    ...loadOptions,
  },
  tool: "extra",
  verbatim: ["session_id", "pid"],
  stepsIn: ({ paths = [] }) => paths.flatMap(({ steps = [] }) => steps),
  check({ name, paths }) {
    if (paths && name !== undefined) throw usage("With --paths, each path has its own name.", "fork");
    const names = paths?.flatMap((each) => each.name ?? []) ?? [];
    if (new Set(names).size < names.length) throw usage("Two paths have one name.", "fork");
  },
  async run(session, { name, paths, timeout }, call): Promise<Fork & { forks?: Report[] }> {
    const make = await prepareForks(session, timeout, call);
    return paths ? ({ forks: await Promise.all(paths.map((each) => walk(make, each, call))) } as never) : make(name);
  },
});
