// The cost of every call, so it only passes the arguments to a host. All else is the full command line's.

import { matchRecords, parseRecord } from "@itb/session-store/lookup";
import { homeFolder, ownVariables } from "../protocol/home.ts";
import { splitLines } from "../protocol/lines.ts";
import {
  HOST_SILENCE_MS,
  type HostAddress,
  PROTOCOL,
  type Reply,
  type RequestBody,
  type SessionDetails,
  SILENCE_STEP_MS,
  type StoredSession,
} from "../protocol/messages.ts";
import { noWorkingFolder, writeProblem } from "../protocol/plain-errors.ts";
import { platform } from "./platform.ts";

const argv = ITB_COMMAND ? [ITB_COMMAND, ...platform.args] : platform.args;

/** `broken` says how a call ended that the host may have begun, and that must therefore not be made again. */
async function handOver(broken?: "gone" | "silent"): Promise<void> {
  // Deno would read a module that is named in plain text at every start, needed or not.
  const { main } = (await import(["..", "cli.mjs"].join("/"))) as { main(argv: string[], broken?: string): unknown };
  await main(argv, broken);
}

function findRecord(kind: "sessions" | "pools", query: string): StoredSession | undefined {
  try {
    const folder = `${homeFolder(platform.env, platform.os)}/${kind}`;
    const files = platform.list(folder).filter((file) => file.endsWith(".json"));
    const records = files.flatMap((file) => parseRecord<SessionDetails>(platform.read(`${folder}/${file}`)) ?? []);
    const [found, other] = matchRecords(records, query);
    return !other && found?.details.protocol === PROTOCOL ? found : undefined;
  } catch {
    return undefined;
  }
}

/** Returns why the text could not be written, if it could not. */
function print(stream: 1 | 2, text: string): string | undefined {
  for (let rest = new TextEncoder().encode(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(platform.write(stream, rest));
    } catch (error) {
      // A full pipe takes more in a moment; a closed one never does.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return writeProblem(error as Error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return undefined;
}

function callHost({ socket, token }: Pick<HostAddress, "socket" | "token">, cwd: string, body: RequestBody): void {
  let isOver = false;
  let stopWaiting = (): void => {};
  /** False if it had ended already. */
  const endCall = (): boolean => {
    if (isOver) return false;
    isOver = true;
    stopWaiting();
    hangUp();
    return true;
  };
  const giveUp = (broken?: "gone" | "silent"): void => {
    if (endCall()) void handOver(broken);
  };
  const keepWaiting = (silentMs = 0): void => {
    stopWaiting();
    if (silentMs >= HOST_SILENCE_MS) giveUp("silent");
    else stopWaiting = platform.after(SILENCE_STEP_MS, () => keepWaiting(silentMs + SILENCE_STEP_MS));
  };
  const take = splitLines((line) => {
    const { output, needsStdin } = JSON.parse(line) as Reply;
    const stdin = needsStdin ? platform.pipedInput?.() : undefined;
    if (stdin !== undefined) return endCall() && callHost({ socket, token }, cwd, { ...body, stdin } as RequestBody);
    if (!output) return giveUp();
    const problem = print(1, output.stdout);
    print(2, output.stderr + (problem ?? ""));
    platform.exit(problem ? output.exit || 1 : output.exit);
  });
  const caller = { cwd, env: ownVariables(platform.env, argv), commandLine: true };
  const request = JSON.stringify({ protocol: PROTOCOL, token, id: 1, caller, ...body });
  const onText = (text: string): void => {
    keepWaiting();
    take(text);
  };
  const hangUp = platform.exchange(socket, `${request}\n`, onText, (connected) =>
    giveUp(connected ? "gone" : undefined),
  );
  keepWaiting();
}

/** The host that can take these words of `start` as they are, if one can. */
async function hostForStart(words: string[]): Promise<HostAddress | undefined> {
  const name = words[words.indexOf("--pool") + 1];
  if (words.includes("--pool")) {
    const pool = words.some((word) => /^(-h|--help|--debug)$/.test(word)) ? undefined : findRecord("pools", name ?? "");
    return pool?.name === name ? pool?.details : undefined;
  }
  return "Deno" in globalThis ? undefined : (await import("./quick-start.ts")).hostForPlainStart(words);
}

function workingFolder(): string {
  try {
    return platform.cwd();
  } catch {
    if (argv.includes("--json")) print(1, noWorkingFolder());
    print(2, noWorkingFolder());
    return platform.exit(1);
  }
}

const [command, ...words] = argv;
const cwd = workingFolder();
if (command === "start") {
  // The full command line tries again, and explains a failure.
  void hostForStart(words)
    .catch(() => undefined)
    .then((host) => (host ? callHost(host, cwd, { start: words }) : handOver()));
} else {
  // `stop` must not wait on a host that is frozen.
  const session = words[0] && command !== "stop" ? findRecord("sessions", words[0]) : undefined;
  if (session) callHost(session.details, cwd, { session: session.id, argv });
  else void handOver();
}
