import * as z from "zod";
import { inOwnSession } from "../client/own-session.ts";
import { asItbError } from "../protocol/errors.ts";
import type { SuccessReport } from "../protocol/messages.ts";
import type { Args, Call, Command } from "../spec/command.ts";
import { openOptions } from "../spec/session-options.ts";

const ADDRESS = /[./\\:]|^localhost$/;

/** Whether a word that names no session stands for an address. A mistyped name must not start a browser. */
export function isAddressFor(command: Command, word: string, failure: unknown): boolean {
  return command.atAddress === true && asItbError(failure).code === "no_session" && ADDRESS.test(word);
}

/** Runs a command in a session of its own, which opens the address and ends with the call. */
export function runAtAddress(command: Command, url: string, args: Args, call: Call): Promise<SuccessReport> {
  const options = z.object(openOptions).parse({ url });
  return inOwnSession({ ...call, brief: false }, options, async (ask, { http_status: status }) => {
    const report = await ask(command.name, args, call);
    return Number(status) >= 400 ? { ...report, http_status: status, note: `The server answered ${status}.` } : report;
  });
}
