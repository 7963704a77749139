import { diff, render, type Snapshot } from "@itb/transform";
import type { Session } from "../../../core/session/session.ts";

/** The active tab as the agent would see it. It leaves the base of the agent's next diff alone. */
export interface Look {
  tree: Snapshot;
  document: unknown;
}

export async function lookAt(session: Session): Promise<Look | undefined> {
  const { pane } = session.tabs;
  if (pane) return { tree: await pane.capture({}), document: pane };
  const captured = await session.view.call("capture", {}).catch(() => undefined);
  if (typeof captured !== "object") return undefined;
  session.tab.hear(session.tab.top, captured.notices);
  return captured;
}

export function outlineOf(session: Session, tree: Snapshot, maxChars: number): string {
  return render(session.secrets.redact(tree), { format: "outline", maxChars });
}

/** What differs, or all of `after` if it is another document. */
export function changesBetween(session: Session, before: Look | undefined, after: Look, maxChars: number): string {
  if (!before || before.document !== after.document) return outlineOf(session, after.tree, maxChars);
  const changed = diff(session.secrets.redact(before.tree), session.secrets.redact(after.tree));
  return changed.children.length > 0 ? outlineOf(session, changed, maxChars) : "";
}
