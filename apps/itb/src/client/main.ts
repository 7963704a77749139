// The cost of every call, so it only passes the arguments to a live session's host. All else is the full command line's.
import { matchRecords, parseRecord } from "@itb/session-store/lookup";
import { homeFolder, ownVariables } from "../protocol/home.ts";
import { splitLines } from "../protocol/lines.ts";
import {
  HOST_SILENCE_MS,
  PROTOCOL,
  type Reply,
  type SessionDetails,
  type StoredSession,
} from "../protocol/messages.ts";
import { platform } from "./platform.ts";

const argv = ITB_COMMAND ? [ITB_COMMAND, ...platform.args] : platform.args;

/** `broken` says how a call ended that the host may have begun, and that must therefore not be made again. */
async function handOver(broken?: "gone" | "silent"): Promise<void> {
  // @ts-expect-error The bundle of frontends/cli/main.ts.
  const { main } = await import("../cli.mjs");
  await main(argv, broken);
}

function findSession(query: string): StoredSession | undefined {
  try {
    const folder = `${homeFolder(platform.env, platform.os)}/sessions`;
    const files = platform.list(folder).filter((file) => file.endsWith(".json"));
    const records = files.flatMap((file) => parseRecord<SessionDetails>(platform.read(`${folder}/${file}`)) ?? []);
    const [found, other] = matchRecords(records, query);
    return !other && found?.details.protocol === PROTOCOL ? found : undefined;
  } catch {
    return undefined;
  }
}

function print(stream: 1 | 2, text: string): void {
  for (let rest = new TextEncoder().encode(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(platform.write(stream, rest));
    } catch (error) {
      // A full pipe takes more in a moment; a closed one never does.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function callHost({ id: session, details: { socket, token } }: StoredSession): void {
  let isOver = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (broken?: "gone" | "silent"): void => {
    if (isOver) return;
    isOver = true;
    clearTimeout(timer);
    hangUp();
    void handOver(broken);
  };
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp("silent"), HOST_SILENCE_MS);
  };
  const take = splitLines((line) => {
    const { output } = JSON.parse(line) as Reply;
    if (!output) return giveUp();
    print(1, output.stdout);
    print(2, output.stderr);
    platform.exit(output.exit);
  });
  const caller = { cwd: platform.cwd(), env: ownVariables(platform.env), commandLine: true };
  const request = JSON.stringify({ protocol: PROTOCOL, token, id: 1, caller, session, argv });
  const onText = (text: string): void => {
    keepWaiting();
    take(text);
  };
  const hangUp = platform.exchange(socket, `${request}\n`, onText, (connected) =>
    giveUp(connected ? "gone" : undefined),
  );
  keepWaiting();
}

const session = argv[1] ? findSession(argv[1]) : undefined;
if (session) callHost(session);
else void handOver();
