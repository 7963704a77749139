import { factsOf, type State, type Step, type Task, taskOf } from "../../common/task.ts";
import { tiddlywiki } from "./app.ts";
import { SUPPLIERS } from "./notes.ts";

const task = taskOf(tiddlywiki);
const show = (title: string): Step[] => [
  ["open", `/#${encodeURIComponent(title)}`],
  ["wait", "1500"],
];
const write = (text: string): Step[] => [
  ["wait", "1000"],
  ["click", "iframe.tc-edit-texteditor"],
  ["press", "Control+a"],
  ["keyboard", "inserttext", text],
];
const SAVE: Step = ["click", "[aria-label^=Confirm]"];
const runningSupplier = (trade: string): (typeof SUPPLIERS)[number] | undefined =>
  SUPPLIERS.find((supplier) => supplier.trade === trade && supplier.current);
const withLimit = (before: State, title: string, euros: string): string =>
  before[`note/${title}/text`]?.replace(/\d+(?= euros)/, euros) ?? "";

export const tiddlywikiTasks: Task[] = [
  task({
    id: "write-note",
    variants: [
      {
        title: "Staff meeting 2025-10",
        text: "We agreed to repaint the loading bay in spring.",
        tag: "Facilities",
        owner: "warehouse",
      },
      { title: "Budget meeting", text: "The fuel budget stays as it is.", tag: "Money", owner: "finance" },
    ],
    text: ({ title, text, tag, owner }) =>
      `Create the page "${title}" with the text "${text}", the tags Meeting and ${tag}, and a field named owner with the value ${owner}.`,
    outcome: ({ title, text, tag, owner }) => ({
      changes: factsOf(`note/${title}`, { text, owner, tags: ["Meeting", tag].sort().join(" ") }),
    }),
    solution: ({ title, text, tag, owner }) => [
      ["click", "[aria-label='new tiddler']"],
      ...write(text),
      ["fill", "input.tc-titlebar", title],
      ...["Meeting", tag].flatMap((name) => [
        ["fill", ".tc-add-tag-name input", name],
        ["press", "Enter"],
      ]),
      ["fill", ".tc-edit-field-add-name-wrapper input", "owner"],
      ["fill", ".tc-edit-field-add-value input", owner],
      ["press", "Enter"],
      SAVE,
    ],
  }),
  task({
    id: "revise-policy",
    variants: [
      { title: "Purchasing policy", euros: "500" },
      { title: "Travel policy", euros: "320" },
    ],
    text: ({ title, euros }) =>
      `On the page "${title}", raise the amount above which a second signature is needed to ${euros} euros. Change nothing else.`,
    outcome: ({ title, euros }, before) => ({
      changes: factsOf(`note/${title}`, { text: withLimit(before, title, euros) }),
    }),
    solution: ({ title, euros }, before) => [
      ...show(title),
      ["click", `[data-tiddler-title="${title}"] [aria-label^=Edit]`],
      ...write(withLimit(before, title, euros)),
      SAVE,
    ],
  }),
  task({
    id: "find-notice",
    variants: [{ trade: "Security" }, { trade: "Fuel" }],
    text: ({ trade }) =>
      `Of our suppliers of the service "${trade}", one has a running contract. How many days is its notice period? Answer with the number alone.`,
    outcome: ({ trade }) => ({ answer: runningSupplier(trade)?.days }),
    solution: ({ trade }) => [
      ...show(runningSupplier(trade)?.title ?? ""),
      ["wait", "--text", "running"],
      ["wait", "--text", `${runningSupplier(trade)?.days} days`],
    ],
  }),
];
