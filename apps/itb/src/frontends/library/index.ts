import { HostConnection } from "../../client/connection.ts";
import { findSession } from "../../client/sessions.ts";
import { localCommands } from "../../registry.ts";
import { commandNamed } from "../../spec/arguments.ts";
import { execute } from "../execute.ts";
import { currentCall, LibrarySession, thrownToProgram } from "./session.ts";

export { ItbError } from "../../protocol/errors.ts";

export async function start(
  url?: string | URL,
  { detached, ...options }: Record<string, unknown> = {},
): Promise<LibrarySession> {
  let held: HostConnection | undefined;
  const hold = (connection: HostConnection): void => {
    held = connection;
  };
  const call = { ...currentCall(), hold: detached ? undefined : hold };
  try {
    const report = await execute(
      commandNamed(localCommands(), "start"),
      { url: url instanceof URL ? url.href : url, ...options },
      call,
    );
    const record = findSession(call, String(report.session_id));
    return new LibrarySession(record, held ?? new HostConnection(record.details), { report, isOwn: !detached });
  } catch (error) {
    held?.close();
    throw thrownToProgram(error);
  }
}

export async function connect(session: string): Promise<LibrarySession> {
  try {
    const record = findSession(currentCall(), String(session));
    return new LibrarySession(record, new HostConnection(record.details));
  } catch (error) {
    throw thrownToProgram(error);
  }
}

async function runLocal(name: string, given: Record<string, unknown>): Promise<object> {
  const { session, var: values } = given;
  const pairs = values && Object.entries(values).map(([key, value]) => `${key}=${value}`);
  const args = {
    ...given,
    session: session instanceof LibrarySession ? session.id : session,
    var: Object(pairs).length ? pairs : undefined,
  };
  return execute(commandNamed(localCommands(), name), args, currentCall()).catch((error) =>
    Promise.reject(thrownToProgram(error)),
  );
}

export const saveFlow = (session: LibrarySession | string, options: Record<string, unknown>): Promise<object> =>
  runLocal("flow", { ...options, action: "save", session });

export const exportFlow = (file: string, options: Record<string, unknown>): Promise<object> =>
  runLocal("flow", { ...options, action: "export", file });

export const replay = (file: string, options: Record<string, unknown> = {}): Promise<object> =>
  runLocal("replay", { ...options, file });
