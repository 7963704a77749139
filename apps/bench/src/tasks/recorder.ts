// The scripts that log a play, and the reader of their log. They are Bash, so that they add next to no time.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quoteForShell } from "./common/programs.ts";
import { inPlay, type Play } from "./play.ts";

/** One start of the tool's program. */
export interface Invocation {
  args: string[];
  output: string;
  exitCode: number;
  seconds: number;
}

/** One turn of the player: the shell text that it wrote, and what it got to read. */
export interface Call {
  script: string;
  output: string;
  /** With the shell's own part, such as a `sleep`. */
  seconds: number;
  invocations: Invocation[];
}

const MAIN = fileURLToPath(new URL("main.js", import.meta.url));
const CALL_LIMIT_S = 300;
const words = (...list: string[]): string => list.map(quoteForShell).join(" ");

// Output goes to files, since a pipe would stay open for as long as the browser that a call started.
const runScript = ({ name }: Play): string => `
cd ${words(inPlay(name))}
[[ -f current ]] || { echo "No task has begun." >&2; exit 2; }
export CALL_LOG=$PWD/log/$(<current)/\${EPOCHREALTIME/[.,]/}
mkdir -p "$CALL_LOG"
if (($#)); then printf '%s\\n' "$*"; else cat; fi >"$CALL_LOG/script"
# Extra certificates add 60 ms to each start of Node, which is no tool's doing.
unset NODE_EXTRA_CA_CERTS
PATH=$PWD/bin:$PATH
cd work
timeout --foreground ${CALL_LIMIT_S} bash -c "$(<"$CALL_LOG/script")" </dev/null >"$CALL_LOG/output" 2>&1
code=$?
echo $((\${EPOCHREALTIME/[.,]/} - \${CALL_LOG##*/})) >"$CALL_LOG/microseconds"
cat "$CALL_LOG/output"
exit $code`;

const shimScript = ({ tool }: Play): string => `
log=\${CALL_LOG:?}/\${EPOCHREALTIME/[.,]/}
export ${Object.entries(tool.env)
  .map(([name, value]) => `${name}=${words(value)}`)
  .join(" ")}
printf '%s\\0' "$@" >"$log.args"
began=\${EPOCHREALTIME/[.,]/}
${words(...tool.command)} "$@" >"$log.stdout" 2>"$log.stderr"
code=$?
echo $code $((\${EPOCHREALTIME/[.,]/} - began)) >"$log.end"
cat "$log.stdout"
cat "$log.stderr" >&2
exit $code`;

export function writeScripts(play: Play): void {
  const write = (path: string, text: string): void =>
    writeFileSync(inPlay(play.name, path), `#!/usr/bin/env bash${text}\n`, { mode: 0o755 });
  for (const folder of ["bin", "work"]) mkdirSync(inPlay(play.name, folder));
  write("run", runScript(play));
  write(join("bin", play.tool.name), shimScript(play));
  const bench = `ITB_BENCH_DIR=${words(join(inPlay(play.name), "..", ".."))}`;
  for (const command of ["begin", "done"])
    write(command, `\n${bench} exec ${words(process.execPath, MAIN, command, play.name)} -- "$@"`);
}

/** Calls are logged under this task from now on. With none, they are refused. */
export function recordAs(play: Play, task: string | undefined): void {
  const file = inPlay(play.name, "current");
  if (task) writeFileSync(file, task);
  else rmSync(file, { force: true });
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");
const entriesOf = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];

function readInvocation(stem: string): Invocation {
  // One that has no end was still running when its call was cut off.
  const [exitCode = 124, microseconds = CALL_LIMIT_S * 1e6] = textOf(`${stem}.end`).match(/\d+/g)?.map(Number) ?? [];
  return {
    args: textOf(`${stem}.args`).split("\0").slice(0, -1),
    output: textOf(`${stem}.stdout`) + textOf(`${stem}.stderr`),
    exitCode,
    seconds: microseconds / 1e6,
  };
}

export function readCalls(play: Play, task: string): Call[] {
  return entriesOf(inPlay(play.name, "log", task)).map((folder) => ({
    script: textOf(join(folder, "script")).trim(),
    output: textOf(join(folder, "output")),
    seconds: Number(textOf(join(folder, "microseconds"))) / 1e6,
    invocations: entriesOf(folder).flatMap((file) =>
      file.endsWith(".args") ? readInvocation(file.slice(0, -".args".length)) : [],
    ),
  }));
}
