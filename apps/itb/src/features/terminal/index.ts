import { resolve } from "node:path";
import { openTerminal } from "@itb/terminal";
import { defineFeature } from "../../core/session/feature.ts";
import type { PaneKind } from "../../core/session/pane.ts";
import type { Progress } from "../../core/session/progress.ts";
import { usage } from "../../spec/arguments.ts";
import { flagOrText, text } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";
import { TerminalPane } from "./pane.ts";

/** The command line sends all its variables for a terminal; other callers send only ITB's own. */
function environmentOf({ env }: Progress): Record<string, string | undefined> {
  const all = "PATH" in env ? env : { ...process.env, ...env };
  return Object.fromEntries(Object.entries(all).filter(([name]) => !name.startsWith("ITB_SECRET_")));
}

const terminalTab: PaneKind = {
  options: {
    terminal: operator(flagOrText("With new: open a terminal that runs this command, or your shell")),
    workdir: operator(text("The terminal's folder")),
  },
  async open({ terminal, workdir, url, file }, call) {
    if (terminal === undefined || terminal === false) {
      if (workdir !== undefined) throw usage("--workdir goes with --terminal.", "tab");
      return undefined;
    }
    if ((url ?? file) !== undefined)
      throw usage("A terminal takes no URL or file. Quote its whole command as one word.", "tab");
    const command = typeof terminal === "string" && terminal.trim() ? terminal : undefined;
    const cwd = resolve(call.cwd, String(workdir ?? "."));
    const opened = await openTerminal({ command, cwd, env: environmentOf(call) });
    // No tab holds it yet, so a session that has ended meanwhile would leave it running.
    if (call.signal.aborted) await opened.close();
    call.signal.throwIfAborted();
    return new TerminalPane(opened, cwd, command, call.session);
  },
};

export const feature = defineFeature({ commands: [], paneKinds: [terminalTab] });
