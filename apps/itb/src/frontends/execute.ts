import { findSession, requestOnce } from "../client/sessions.ts";
import type { StoredSession, SuccessReport } from "../protocol/messages.ts";
import { checkArguments, usage } from "../spec/arguments.ts";
import type { Call, Command } from "../spec/command.ts";
import { isAddressFor, runAtAddress } from "./at-address.ts";

/** Runs any command from the caller's process: a local one here, any other in the host of `given.session`. */
export async function execute(command: Command, given: Record<string, unknown>, call: Call): Promise<SuccessReport> {
  if (command.kind === "local") {
    return { status: "success", ...(await command.run(checkArguments(command, given, call), call)) };
  }
  const { session, ...args } = given;
  if (typeof session !== "string") throw usage(`${command.name} needs a SESSION; itb list shows them.`, command.name);
  checkArguments(command, args, call);
  let record: StoredSession;
  try {
    record = findSession(call, session);
  } catch (error) {
    if (isAddressFor(command, session, error)) return runAtAddress(command, session, args, call);
    throw error;
  }
  return requestOnce(call, record, {
    session: record.id,
    command: command.name,
    args: { ...args, debug: call.debug && true },
  });
}
