import { readFileSync, statSync } from "node:fs";
import { inputFile } from "../../core/policy/files.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Caller } from "../../protocol/messages.ts";
import { type Flow, parseFlow } from "./model/format.ts";

const MOST_BYTES = 16 * 2 ** 20;

export function readInput(caller: Caller, file: string): Uint8Array {
  const path = inputFile(caller, file);
  if (statSync(path).size > MOST_BYTES) throw new ItbError("too_large", `${file} is larger than 16 MiB.`, "Split it.");
  return readFileSync(path);
}

export const readFlow = (caller: Caller, file: string): Flow =>
  parseFlow(new TextDecoder().decode(readInput(caller, file)), file);
