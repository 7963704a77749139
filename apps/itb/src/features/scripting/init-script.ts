import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { inputFile } from "../../core/policy/files.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { decodeText } from "../../spec/values.ts";

/** A browser would skip a script that does not parse, and say nothing. */
export function readInitScript({ cwd, env }: Caller, file: string): string {
  // Only an operator can name one, so the folders that a model may reach do not limit it.
  const path = inputFile({ cwd, env }, file);
  const source = decodeText(readFileSync(path), path).replace(/^#!.*/, "");
  try {
    compileFunction(source);
  } catch (error) {
    const hint = "Give plain JavaScript, without import, export or a top-level await.";
    throw new ItbError("bad_input", `${path} is no script: ${(error as Error).message}.`, hint);
  }
  return source;
}
