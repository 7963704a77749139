import { factsOf, type Step, type Task, taskOf } from "../../common/task.ts";
import { nodeRed } from "./app.ts";
import { idOf } from "./flows.ts";

const task = taskOf(nodeRed);
const show = (flow: string): Step[] => [
  ["wait", "#poll-freezer"],
  ["wait", "1000"],
  ["click", `#red-ui-tab-${idOf(flow)}`],
];
const edit = (selector: string): Step[] => [
  ["click", selector],
  ["press", "Enter"],
  ["wait", "#node-input-name"],
  ["wait", "1500"],
];
const DEPLOY: Step[] = [
  ["click", "#node-dialog-ok"],
  ["wait", "1000"],
  ["click", "#red-ui-header-button-deploy"],
  ["wait", "--text", "Successfully deployed"],
];
const NEW_NODE = ".red-ui-flow-node-group:last-child";

export const nodeRedTasks: Task[] = [
  task({
    id: "change-interval",
    variants: [
      { flow: "Yard", node: "Poll gate", minutes: "20" },
      { flow: "Cold store", node: "Poll freezer", minutes: "45" },
    ],
    text: ({ flow, node, minutes }) =>
      `In the flow "${flow}", make the node "${node}" repeat every ${minutes} minutes, and deploy.`,
    outcome: ({ node, minutes }) => ({ changes: factsOf(`node/${node}`, { seconds: Number(minutes) * 60 }) }),
    solution: ({ flow, node, minutes }) => [
      ...show(flow),
      ...edit(`#${idOf(node)}`),
      ["select", "#inject-time-interval-units", "m"],
      ["fill", "#inject-time-interval-count", minutes],
      ...DEPLOY,
    ],
  }),
  task({
    id: "edit-function",
    variants: [
      { flow: "Pallets", node: "Price pallet", rate: "0.42" },
      { flow: "Parcels", node: "Price parcel", rate: "1.35" },
    ],
    text: ({ flow, node, rate }) =>
      `In the flow "${flow}", the code of the node "${node}" has a rate per kilogram. Make it ${rate}, change nothing else, and deploy.`,
    outcome: ({ node, rate }, before) => ({
      changes: factsOf(`node/${node}`, {
        code: before[`node/${node}/code`]?.replace(/(?<=RATE_PER_KG = )[\d.]+/, rate),
      }),
    }),
    solution: ({ flow, node, rate }) => [
      ...show(flow),
      ...edit(`#${idOf(node)}`),
      ["click", "#node-input-func-editor .view-line"],
      ...[
        "Control+Home",
        "ArrowDown",
        "ArrowDown",
        "End",
        "ArrowLeft",
        ...Array(2).fill("Control+Shift+ArrowLeft"),
      ].map((key) => ["press", key]),
      ["keyboard", "inserttext", rate],
      ...DEPLOY,
    ],
  }),
  task({
    id: "wire-node",
    variants: [
      { flow: "Yard", source: "Queue too long", name: "Yard alarm" },
      { flow: "Yard", source: "Count trucks", name: "Truck count" },
    ],
    text: ({ flow, source, name }) =>
      `In the flow "${flow}", add a debug node named "${name}", wire the output of "${source}" to it, and deploy. Keep the other wires.`,
    outcome: ({ flow, source, name }, before) => ({
      changes: {
        nodes: String(Number(before.nodes) + 1),
        ...factsOf(`node/${name}`, { type: "debug", flow }),
        ...factsOf(`node/${source}`, { wires: [before[`node/${source}/wires`] ?? [], name].flat().join() }),
      },
    }),
    solution: ({ flow, source, name }) => [
      ...show(flow),
      ["drag", "[data-palette-type=debug]", "#red-ui-workspace-chart"],
      ["drag", `#${idOf(source)} .red-ui-flow-port-output`, `${NEW_NODE} .red-ui-flow-port-input`],
      ...edit(NEW_NODE),
      ["fill", "#node-input-name", name],
      ...DEPLOY,
    ],
  }),
];
