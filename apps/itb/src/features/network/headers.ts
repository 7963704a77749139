import { validateHeaderName, validateHeaderValue } from "node:http";
import type { Header } from "@itb/driver";
import { usage } from "../../spec/arguments.ts";

/** Reads NAME:VALUE. No error quotes the value. */
export function parseHeader(written: string, command: string): Header {
  const [, name = "", value = ""] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/s.exec(written) ?? [];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw usage("A --header is NAME:VALUE, on one line and in Latin letters.", command);
  }
  return { name: name.toLowerCase(), value };
}
