import { execFile, type SpawnOptions } from "node:child_process";
import { promisify } from "node:util";

export interface Program extends Pick<SpawnOptions, "cwd" | "env" | "uid" | "gid"> {
  file: string;
  args: string[];
}

/** Standard output of a program that must succeed. */
export async function output(
  file: string,
  args: string[],
  options: Omit<Program, "file" | "args"> = {},
): Promise<string> {
  const { stdout } = await promisify(execFile)(file, args, { ...options, maxBuffer: 2 ** 26, encoding: "utf8" });
  return stdout;
}

export const quoteForShell = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
