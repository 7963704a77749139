import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AGENT_BROWSER, inNpm } from "./common/install.ts";
import { output } from "./common/programs.ts";

export const TOOL_NAMES = ["itb", "agent-browser"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** A tool as one player has it, with state that no other shares. */
export interface Tool {
  name: ToolName;
  command: [string, ...string[]];
  env: Record<string, string>;
  /** The arguments that end its browsers. */
  stop: string[];
  /** The guide that it ships for models. */
  skill: string;
}

export const THIS_CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));
const itbScript = (app: string): string => join(app, "dist", "bin", "itb.js");

/** The build is copied, so that building anew does not change a play. */
export function itb(folder: string, checkout: string): Tool {
  const [source, copy] = [join(checkout, "apps", "itb"), join(folder, "itb")];
  if (!existsSync(itbScript(source))) throw new Error(`${checkout} is not a built checkout of ITB.`);
  for (const part of ["dist", "skills", "package.json"])
    cpSync(join(source, part), join(copy, part), { recursive: true });
  return {
    name: "itb",
    command: [process.execPath, itbScript(copy)],
    env: { ITB_HOME: join(folder, "state"), ITB_BROWSER: "chromium" },
    stop: ["stop", "--all"],
    skill: readFileSync(join(copy, "skills", "itb", "SKILL.md"), "utf8"),
  };
}

/** It drives the Chromium that ITB finds. */
export async function agentBrowser(folder: string, checkout: string): Promise<Tool> {
  const found = await output(process.execPath, [itbScript(join(checkout, "apps", "itb")), "install", "chromium"]);
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const state = join(folder, "state");
  mkdirSync(state, { recursive: true });
  return {
    name: "agent-browser",
    command: [AGENT_BROWSER],
    env: {
      HOME: state,
      AGENT_BROWSER_SOCKET_DIR: state,
      AGENT_BROWSER_EXECUTABLE_PATH: JSON.parse(found).executable,
      AGENT_BROWSER_ARGS: [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])].join(),
      AGENT_BROWSER_SKILLS_DIR: inNpm("agent-browser", "skill-data"),
      AGENT_BROWSER_NO_VERSION_CHECK: "1",
    },
    stop: ["close", "--all"],
    // Its SKILL.md only tells the model to load this one.
    skill: readFileSync(inNpm("agent-browser", "skill-data", "core", "SKILL.md"), "utf8"),
  };
}

export function callTool({ command: [file, ...first], env }: Tool, args: string[]): Promise<string> {
  return output(file, [...first, ...args], { env: { ...process.env, ...env } });
}
