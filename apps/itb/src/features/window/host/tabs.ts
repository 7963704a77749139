import type { Point, Tab } from "@itb/driver";
import type { Pane } from "../../../core/session/pane.ts";
import type { Session } from "../../../core/session/session.ts";
import type { View } from "../../../core/session/view.ts";

export const isPane = (tab: Tab | Pane): tab is Pane => "capture" in tab;

export const tabNamed = ({ tabs }: Session, id: string): Tab | Pane => tabs.paneNamed(id) ?? tabs.named(id);

/** Whether a question to the page would be answered soon. */
export const canAnswer = (tab: Tab): boolean => !tab.obstacle && tab.health === "well";

/** The innermost cross-origin frame at a point of `view`, and the point as that frame sees it. */
export async function viewAt(view: View, point: Point): Promise<{ view: View; point: Point }> {
  const children = await view.children();
  const picked = children.length > 0 ? await view.call("pickAt", point) : undefined;
  const child = children.find(({ place }) => place?.id === picked?.id);
  return child ? viewAt(child, child.fromParent(point)) : { view, point };
}
