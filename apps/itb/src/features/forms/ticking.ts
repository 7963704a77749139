import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import type { Located } from "../../core/targets/locate.ts";
import { clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";

/** For a page to show the tick. */
const REACTION_S = 1;

/** Ticks or clears a checkbox, radio button or switch, if it is not so already. */
export async function setChecked(
  session: Session,
  located: Located,
  wanted: boolean,
  deadline: Deadline,
  signal: AbortSignal,
): Promise<boolean> {
  const { view, key, id } = located;
  const { kind } = await view.call("inspectWidget", key);
  if (kind !== "checkbox" && kind !== "radio")
    throw new ItbError("not_actionable", `${id} is no checkbox.`, "Give it text instead.");
  if ((await view.call("isTicked", key)) === wanted) return wanted;
  if (kind === "radio" && !wanted)
    throw new ItbError(
      "not_actionable",
      `The radio button ${id} cannot be cleared.`,
      "Set another of its group to true.",
    );
  const { point } = await clickOn(session, { ...located, key: await view.call("tickerOf", key) }, deadline);
  const reaction = new Deadline(REACTION_S, { signal });
  while (!session.tab.obstacle && (await view.call("isTicked", key, point)) === !wanted) {
    if (!(await reaction.pause()))
      throw new ItbError("not_kept", `The page undid the click on ${id}.`, "Take a snapshot to see why.", {
        value: !wanted,
      });
  }
  return wanted;
}
