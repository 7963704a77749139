import { ItbError } from "../../protocol/errors.ts";
import type { Progress } from "../session/progress.ts";

/** A call's own work: the command's, or the active pane's way to do it. */
export function workOf(call: Progress): () => Promise<object> {
  const { session, command, args } = call;
  const { pane } = session.tabs;
  const own = pane && Object.hasOwn(pane.commands, command.name) ? pane.commands[command.name] : undefined;
  if (own) return () => own(args as never, call);
  if (!pane || command.anyTab) return () => command.run(session, args, call);
  const hint = "Switch to a web page's tab first: itb tab SESSION list";
  throw new ItbError("unsupported", `${command.name} does not work in a ${pane.kind} tab.`, hint);
}
