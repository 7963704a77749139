import * as z from "zod";
import { HostConnection } from "../../client/connection.ts";
import { openSession } from "../../client/open-session.ts";
import { findSession, requestOnce, stopSession } from "../../client/sessions.ts";
import { outputFile, writeOutput } from "../../core/policy/files.ts";
import { asItbError, errorReport } from "../../protocol/errors.ts";
import type { Report, StoredSession } from "../../protocol/messages.ts";
import { checkChoice, spelled, usage } from "../../spec/arguments.ts";
import { type Args, type Call, defineLocal } from "../../spec/command.ts";
import { flag, list, seconds, text } from "../../spec/options.ts";
import { checkOpenOptions, type OpenOptions, openOptions, parallelOptions } from "../../spec/session-options.ts";
import { bind, type Run } from "./binding.ts";
import { readFlow, readInput } from "./flow-file.ts";
import { type Flow, printFlow } from "./model/format.ts";
import { checkValues, parseValues, variablesIn } from "./model/variables.ts";
import type { Played } from "./player.ts";
import { type Row, readRows } from "./rows.ts";

/** A page that has changed stops every row, and their sessions would fill the machine. */
const MOST_LEFT_OPEN = 3;

const ownOptions = {
  file: z.string().min(1).describe("The flow"),
  session: text("Run it in this session, and not in one of its own"),
  var: list("NAME=VALUE, for each {{NAME}}").optional(),
  base_url: text("Run it on this site, in the place of the recorded one"),
  each: text("Run it once for each row of this CSV file, whose columns are variables"),
  concurrency: z.int().min(1).max(100).default(1).describe("How many rows run at once"),
  update: flag("Write the healed targets back to the file"),
  timeout: seconds(5, "How long to wait for each target, and for each effect"),
};

async function play(call: Call, record: StoredSession, run: Run, isOwn: boolean): Promise<Played> {
  const connection = new HostConnection({ ...record.details });
  const cancel = (): void => connection.close();
  call.signal.addEventListener("abort", cancel);
  try {
    call.signal.throwIfAborted();
    const params = { ...run, session: record.id, isOwn };
    const played = (await connection.request(call, { operation: "replayFlow", params })) as unknown as Played;
    // A step that went as recorded is no news, but what it extracted is.
    return call.brief ? { ...played, results: played.results.filter((result) => "columns" in result) } : played;
  } finally {
    call.signal.removeEventListener("abort", cancel);
    cancel();
  }
}

/** Runs it in a session that ends with it, unless it diverges and `keep` agrees. */
async function playAndStop(call: Call, record: StoredSession, run: Run, keep: () => boolean): Promise<Played> {
  let isKept = false;
  try {
    return await play(call, record, run, true);
  } catch (thrown) {
    const error = asItbError(thrown);
    isKept = error.code === "diverged" && keep();
    if (isKept || error.code !== "diverged") throw error;
    throw asItbError(
      { ...error, message: error.message, hint: "Replay this row alone to see its page." },
      { session_id: undefined },
    );
  } finally {
    if (!isKept) await stopSession(call, record);
  }
}

/** Each row runs in a fork of the session, or in the session itself if that was given and they run one at a time. */
async function playRows(
  call: Call,
  base: StoredSession,
  run: Run,
  rows: Row[],
  concurrency: number,
  inPlace: boolean,
): Promise<Report[]> {
  const results: Report[] = [];
  let leftOpen = 0;
  const playRow = async ({ values }: Row): Promise<Played> => {
    const own = { ...run, values: { ...run.values, ...Object.fromEntries(values) }, data: [...values.keys()] };
    if (inPlace) return play(call, base, own, false);
    const fork = await requestOnce(call, base, { session: base.id, command: "fork", args: {} });
    return playAndStop(call, findSession(call, String(fork.session_id)), own, () => leftOpen++ < MOST_LEFT_OPEN);
  };
  const queue = rows.entries();
  const work = async (): Promise<void> => {
    for (const [index, row] of queue) {
      call.signal.throwIfAborted();
      const report = await playRow(row).then((played): Report => ({ status: "success", ...played }), errorReport);
      results[index] = { line: row.line, ...report };
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, rows.length) }, work));
  return results;
}

function withUpdates(flow: Flow, updates: NonNullable<Played["updates"]>): Flow {
  const steps = flow.steps.map((step, index) => {
    const now = (place: number) => updates.find((each) => each.step === index && each.place === place)?.target;
    return { ...step, target: now(0) ?? step.target, to: step.to?.map((stop, at) => now(at + 1) ?? stop) };
  });
  return { ...flow, steps };
}

export function replayWith(sessionOptions: z.ZodRawShape) {
  const { branches: _branches, concurrency: _concurrency, timeout: _timeout, ...shared } = parallelOptions;
  const startOptions = {
    ...shared,
    profile: openOptions.profile,
    pool: openOptions.pool,
    attach: openOptions.attach,
    ...(sessionOptions as object),
  };
  return defineLocal({
    name: "replay",
    summary: "Runs a saved flow with no model. It stops rather than act on a doubtful target.",
    examples: [
      "replay order.json --var who=Bo",
      "replay order.json --base-url http://localhost:3000 --update",
      "replay order.json --each people.csv --concurrency 4",
    ],
    positional: ["file"],
    options: { ...ownOptions, ...startOptions },
    tool: "extra",
    needsSession: ({ session }) => session !== undefined,
    operatorOnly: ["executable", "remote", "capabilities", "proxy", "profile", "pool", "attach"],
    routine: ({ results }) => ((results as Report[]).length > 0 ? [] : ["results"]),
    check(args) {
      checkOpenOptions({ ...args, timeout: undefined }, "replay");
      checkChoice("replay", args, ["each", "update"]);
      if (args.concurrency > 1 && args.each === undefined) throw usage("--concurrency needs --each.", "replay");
      const given = Object.entries(startOptions).find(
        ([key, schema]) => (args as Args)[key] !== (schema as z.ZodType).safeParse(undefined).data,
      );
      if (args.session !== undefined && given)
        throw usage(`${spelled(given[0])} is for a new session, and does not go with --session.`, "replay");
    },
    async run({ file, session, var: pairs, base_url, each, concurrency, update, timeout, ...starting }, call) {
      const [flow, values] = [readFlow(call, file), parseValues(pairs)];
      const needed = variablesIn(flow.steps);
      const rows =
        each === undefined
          ? undefined
          : readRows(
              readInput(call, each),
              each,
              [...needed].filter((name) => !values.has(name)),
            );
      if (!rows) checkValues(needed, values);
      else if (rows[0]?.values.size === 0)
        throw usage(`The flow has no variable for ${each} to fill, so each row would do the same.`, "replay");
      const run: Run = { flow, values: Object.fromEntries(values), base_url, timeout, update };
      // A mistake costs no launch.
      bind(run, call.env);
      const path = update ? outputFile(call, file) : undefined;

      const [width, height] = flow.viewport ?? [];
      const opening = {
        ...z.object(openOptions).parse({ width, height }),
        ...starting,
        tied: call.hold !== undefined,
      };
      const opened = session === undefined ? await openSession(call, opening as OpenOptions) : undefined;
      const record = findSession(call, opened?.report.session_id ?? session ?? "");
      let isHeld = false;
      try {
        if (rows) {
          await opened?.connection.request(call, { operation: "tieSession", params: { session: record.id } });
          const results = await playRows(call, record, run, rows, concurrency, !opened && concurrency === 1).finally(
            () => opened && stopSession(call, record),
          );
          isHeld = call.hold !== undefined && results.some((result) => result.session_id);
          const failed = results.filter(({ status }) => status === "error").length;
          return { results, failed, note: failed > 0 ? `${failed} of ${rows.length} rows failed.` : undefined };
        }
        const keep = (): boolean => {
          isHeld = call.hold !== undefined;
          return true;
        };
        const { updates, ...played } = await (opened
          ? playAndStop(call, record, run, keep)
          : play(call, record, run, false));
        if (path && updates?.length) await writeOutput(path, printFlow(withUpdates(flow, updates)));
        return { ...played, updated: path && updates?.length ? path : undefined };
      } finally {
        if (opened && isHeld) call.hold?.(opened.connection);
        else opened?.connection.close();
      }
    },
  });
}
