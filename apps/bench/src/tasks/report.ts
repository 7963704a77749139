import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { installedVersions } from "./common/install.ts";
import { quoteForShell } from "./common/programs.ts";
import type { Play, Result } from "./play.ts";
import { type Call, type Invocation, readCalls } from "./recorder.ts";
import { TOOL_NAMES, type ToolName } from "./tools.ts";

const tokens = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
const sum = <T>(list: T[], of: (item: T) => number): number => list.reduce((total, item) => total + of(item), 0);
const commandLine = ({ args }: Invocation): string => args.map(quoteForShell).join(" ");

const written = (call: Call): number => tokens(call.script);
const read = (call: Call): number => tokens(call.output);
const spent = (call: Call): number => written(call) + read(call);
const seconds = (call: Call): number => sum(call.invocations, (invocation) => invocation.seconds);
const unfiltered = (invocation: Invocation): number => tokens(commandLine(invocation)) + tokens(invocation.output);

const MEASURES: [name: string, of: (call: Call) => number, target?: number][] = [
  ["tokens", spent, 0.7],
  ["calls", () => 1, 0.8],
  ["seconds inside the tool", seconds, 0.8],
  ["seconds of the calls, a shell's sleep included", (call) => call.seconds],
  ["tokens written", written],
  ["tokens read", read],
  ["starts of the tool's program", (call) => call.invocations.length],
  ["starts that failed", (call) => call.invocations.filter(({ exitCode }) => exitCode).length],
  ["tokens of those starts, before any pipe", (call) => sum(call.invocations, unfiltered)],
];

const isRight = ({ claimed, faults }: Result): boolean => claimed && !faults.length;
const isFalseSuccess = ({ claimed, faults }: Result): boolean => claimed && faults.length > 0;
const verdict = (result: Result): string =>
  isRight(result) ? "right" : isFalseSuccess(result) ? "WRONG, reported as success" : "given up";
const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
const met = (holds: boolean): string => (holds ? "met" : "missed");

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function totals(plays: Play[], tasks: string[]): string {
  const [ours = [], theirs = []] = TOOL_NAMES.map((name: ToolName) => plays.filter(({ tool }) => tool.name === name));
  const mean = (side: Play[], of: (play: Play) => number): number => sum(side, of) / side.length;
  const cost = (side: Play[], of: (call: Call) => number): number =>
    mean(side, (play) =>
      sum(
        tasks.flatMap((task) => readCalls(play, task)),
        of,
      ),
    );
  const count = (side: Play[], test: (result: Result) => boolean): number =>
    sum(side, (play) => tasks.filter((task) => test(play.results[task] as Result)).length);
  const both = (cell: (side: Play[]) => string): string[] =>
    [ours, theirs].map((side) => (side.length ? cell(side) : ""));
  return table(
    ["Mean of a play", "ITB", "agent-browser", "Ratio", "Target"],
    [
      [
        "tasks done right, in all plays",
        ...both((side) => `${count(side, isRight)} of ${side.length * tasks.length}`),
        "",
        `all: ${met(count(ours, isRight) === ours.length * tasks.length)}`,
      ],
      [
        "wrong, reported as success",
        ...both((side) => String(count(side, isFalseSuccess))),
        "",
        `none: ${met(!count(ours, isFalseSuccess))}`,
      ],
      ...MEASURES.map(([name, of, target]) => {
        const ratio = cost(ours, of) / cost(theirs, of);
        const known = Number.isFinite(ratio);
        return [
          name,
          ...both((side) => figure(cost(side, of))),
          known ? ratio.toFixed(2) : "",
          target && known ? `at most ${target}: ${met(ratio <= target)}` : "",
        ];
      }),
      [
        "tokens of the guide, not counted above",
        ...both((side) => figure(mean(side, ({ tool }) => tokens(tool.skill)))),
        "",
        "",
      ],
    ],
  );
}

/** The totals are over the tasks that every play has ended, so that they compare like with like. */
export function report(plays: Play[]): string {
  const tasks = [...new Set(plays.flatMap((play) => play.tasks))];
  const shared = tasks.filter((task) => plays.every((play) => play.results[task]));
  const cell = (play: Play, task: string): string => {
    const [result, calls] = [play.results[task], readCalls(play, task)];
    if (!result) return "";
    return `${figure(sum(calls, spent))} / ${calls.length} / ${figure(sum(calls, seconds))}${isRight(result) ? "" : ` (${verdict(result)})`}`;
  };
  return [
    `Over the ${shared.length} of ${tasks.length} tasks that every play has ended:`,
    totals(plays, shared),
    table(
      ["Tokens / calls / seconds", ...plays.map(({ name, tool }) => `${name} (${tool.name})`)],
      tasks.map((task) => [task, ...plays.map((play) => cell(play, task))]),
    ),
    `Played with ${installedVersions().join(", ")}.`,
  ].join("\n\n");
}

/** What the player wrote and read in a task, call by call. */
export function transcript(play: Play, task: string): string {
  const result = play.results[task];
  const calls = readCalls(play, task).map((call, index) => {
    const failed = call.invocations.filter(({ exitCode }) => exitCode).length;
    const costs = `${written(call)} + ${read(call)} tokens, ${figure(seconds(call))} s, ${call.invocations.length} starts, ${failed} failed`;
    return `--- call ${index + 1}: ${costs}\n${call.script.replace(/^/gm, "$ ")}\n${call.output.trimEnd()}`;
  });
  const notes = result ? [result.answer && `The player said: ${result.answer}`, ...result.faults].filter(Boolean) : [];
  return [`=== ${task}: ${result ? verdict(result) : "not ended"}`, ...notes, ...calls].join("\n");
}
