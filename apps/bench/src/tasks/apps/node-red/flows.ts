export interface FlowNode {
  id: string;
  type: string;
  name?: string;
  label?: string;
  z?: string;
  wires?: string[][];
  [setting: string]: unknown;
}

export const idOf = (name: string): string => name.toLowerCase().replaceAll(" ", "-");

const pricing = (rate: string): string => `const parcel = msg.payload;
const BASE_FEE = 4.5;
const RATE_PER_KG = ${rate};
let price = BASE_FEE + parcel.weight * RATE_PER_KG;
if (parcel.express) {
    price *= 1.5;
}
msg.payload = { id: parcel.id, price };
return msg;`;

const trigger = (repeat: string): object => ({
  type: "inject",
  props: [{ p: "payload" }],
  repeat,
  crontab: "",
  once: false,
  payload: "",
  payloadType: "date",
});
const code = (func: string): object => ({ type: "function", func, outputs: 1 });
const above = (limit: string): object => ({
  type: "switch",
  property: "payload",
  propertyType: "msg",
  rules: [{ t: "gt", v: limit, vt: "num" }],
  checkall: "true",
  outputs: 1,
});
const LOG = { type: "debug", active: true, tosidebar: true, complete: "payload" };

/** A tab whose nodes are wired one after the other. */
function chain(label: string, nodes: Record<string, object>): FlowNode[] {
  const names = Object.keys(nodes);
  return [
    { id: idOf(label), type: "tab", label },
    ...names.map((name, index) => ({
      type: "",
      ...nodes[name],
      id: idOf(name),
      z: idOf(label),
      name,
      x: 130 + index * 110,
      y: 60 + index * 70,
      wires: nodes[name] === LOG ? [] : [names.slice(index + 1, index + 2).map(idOf)],
    })),
  ];
}

export const FLOWS: FlowNode[] = [
  ...chain("Cold store", {
    "Poll freezer": trigger("3600"),
    "Read probe": code("msg.payload = -20;\nreturn msg;"),
    "Too warm": above("-15"),
    "Freezer alarm": LOG,
  }),
  ...chain("Parcels", { "New parcel": trigger(""), "Price parcel": code(pricing("1.2")), "Parcel price": LOG }),
  ...chain("Pallets", { "New pallet": trigger(""), "Price pallet": code(pricing("0.35")), "Pallet price": LOG }),
  ...chain("Yard", {
    "Poll gate": trigger("7200"),
    "Count trucks": code("msg.payload = 3;\nreturn msg;"),
    "Queue too long": above("12"),
  }),
];
