// The built library, with a home and a folder of its own.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// biome-ignore lint/suspicious/noExplicitAny: a report's keys depend on the command.
type Call = (...args: any[]) => Promise<any>;
export type Session = Record<"navigate" | "eval" | "cursor" | "do" | "history" | "screenshot" | "stop", Call> & {
  id: string;
};

export const folder = mkdtempSync(join(tmpdir(), "bench-itb-"));
process.env.ITB_HOME = join(folder, "home");
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

export const itb: { start(url?: string, options?: object): Promise<Session>; saveFlow: Call; replay: Call } =
  await import(new URL("../../itb/dist/library.mjs", import.meta.url).href);
