import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inNpm } from "../../common/install.ts";
import { type App, factsOf } from "../../common/task.ts";
import { FLOWS, type FlowNode } from "./flows.ts";

const SETTINGS = {
  uiHost: "127.0.0.1",
  flowFile: "flows.json",
  credentialSecret: false,
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { autoInstall: false, palette: { allowInstall: false }, modules: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [] }, projects: { enabled: false } },
};

export const nodeRed: App = {
  name: "node-red",
  introduction: "Node-RED, which runs the depot's automations. A change counts once it is deployed.",
  home: "/",
  seedVersion: 1,
  seed: async (site) => writeFileSync(join(site.folder, SETTINGS.flowFile), JSON.stringify(FLOWS)),
  async configure(site) {
    writeFileSync(join(site.folder, "settings.js"), `module.exports = ${JSON.stringify(SETTINGS)};`);
    return {
      file: process.execPath,
      args: [inNpm("node-red", "red.js"), "--userDir", site.folder, "--port", String(site.port), "--no-telemetry"],
    };
  },
  // Where a node lies is no fact, nor are the defaults that the editor fills in.
  async state(site) {
    const nodes: FlowNode[] = JSON.parse(readFileSync(join(site.folder, SETTINGS.flowFile), "utf8"));
    const nameOf = (id: string | undefined): string | undefined => {
      const node = nodes.find((other) => other.id === id);
      return node && (node.label ?? node.name);
    };
    const facts = nodes.map(({ id, type, z, wires, func, repeat, rules, d, disabled }) =>
      factsOf(`node/${nameOf(id) || id}`, {
        type,
        flow: nameOf(z),
        wires: wires?.flat().map(nameOf).join(),
        code: func,
        seconds: repeat,
        rules: JSON.stringify(rules),
        disabled: d || disabled || undefined,
      }),
    );
    return Object.assign({ nodes: String(nodes.length) }, ...facts);
  },
  signIn: [],
};
