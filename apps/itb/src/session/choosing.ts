import { focus, selectOptions } from "@itb/driver";
import type { Widget } from "../page/widgets.ts";
import { ItbError } from "../protocol/errors.ts";
import { aimAt, clickOn } from "./pointing.ts";
import { Patience } from "./polling.ts";
import type { Session } from "./session.ts";
import type { Located } from "./targets.ts";

/** For a page to open a list, or to show a choice. */
const REACTION_S = 1;

interface Choosing {
  session: Session;
  located: Located;
  widget: Widget;
  seconds: number;
  signal: AbortSignal;
}

async function awaitOption(
  { located: { view }, widget, signal }: Choosing,
  wanted: string,
  seconds: number,
): Promise<Located & { text: string; selected: boolean }> {
  const patience = new Patience(seconds, { signal });
  for (;;) {
    try {
      return { view, id: JSON.stringify(wanted), ...(await view.call("findOption", widget.key, wanted)) };
    } catch (error) {
      if ((error as ItbError).code !== "not_found" || !(await patience.pause())) throw error;
    }
  }
}

/** Opens a combobox as a person would: with a click, and by typing if its list lacks the option. */
async function reachOption(choosing: Choosing, wanted: string): ReturnType<typeof awaitOption> {
  const { session, located, widget, seconds, signal } = choosing;
  const isClosed = widget.kind !== "listbox" && (await located.view.call("countOptions", widget.key)) === 0;
  if (isClosed) await clickOn(session, located, new Patience(seconds, { signal }));
  if (!widget.takesText) return awaitOption(choosing, wanted, seconds);
  return awaitOption(choosing, wanted, REACTION_S / 4).catch(async (unfiltered: ItbError) => {
    if (unfiltered.code !== "not_found") throw unfiltered;
    const { frame } = located.view;
    await focus(located.view.handle(widget.key));
    await session.tab.keyboard.press("ControlOrMeta+a", frame);
    await session.tab.keyboard.type(wanted, frame);
    // The whole list tells more of what there is than the empty one that the filter leaves.
    const hadOptions = (unfiltered.details.options as string[]).length > 0;
    return awaitOption(choosing, wanted, seconds).catch((error) =>
      Promise.reject(hadOptions && error.code === "not_found" ? unfiltered : error),
    );
  });
}

async function pickInList(choosing: Choosing, wanted: string): Promise<string> {
  const { session, located, widget, seconds, signal } = choosing;
  const option = await reachOption(choosing, wanted);
  // A click on a chosen option of a multiple list would take it back.
  if (option.selected && widget.kind === "listbox") return option.text;
  await clickOn(session, option, new Patience(seconds, { signal }));
  const patience = new Patience(REACTION_S, { signal });
  for (;;) {
    const held = session.tab.obstacle
      ? true
      : await located.view.call("holdsChoice", widget.key, option.key, option.text);
    if (held === true) return option.text;
    if (await patience.pause()) continue;
    throw new ItbError("not_kept", `${located.id} did not take ${option.id}.`, "Take a snapshot to see why.", {
      value: held,
    });
  }
}

/** Picks options of a native select, or of an ARIA listbox or combobox. Resolves to the text of one, or to a list. */
export async function choose(
  session: Session,
  located: Located,
  options: string[],
  patience: Patience,
  signal: AbortSignal,
): Promise<string | string[]> {
  await aimAt(session, located, patience);
  const widget = await located.view.call("inspectWidget", located.key);
  if (!/^(select|listbox|combobox)$/.test(widget.kind)) {
    throw new ItbError(
      "not_actionable",
      `${located.id} is no select, listbox or combobox.`,
      "Click it, then click the option that shows.",
    );
  }
  const chosen = widget.kind === "select" ? await selectOptions(located.view.handle(widget.key), options) : [];
  const choosing = { session, located, widget, seconds: patience.seconds, signal };
  for (const option of widget.kind === "select" ? [] : options) chosen.push(await pickInList(choosing, option));
  return options.length > 1 || widget.multiple ? chosen : (chosen[0] ?? "");
}

/** Ticks or clears a checkbox, radio button or switch, if it is not so already. */
export async function setChecked(
  session: Session,
  located: Located,
  wanted: boolean,
  patience: Patience,
  signal: AbortSignal,
): Promise<boolean> {
  const { view, key, id } = located;
  const { kind, checked } = await view.call("inspectWidget", key);
  if (kind !== "checkbox" && kind !== "radio")
    throw new ItbError("not_actionable", `${id} is no checkbox.`, "Give it text instead.");
  if (checked === wanted) return wanted;
  if (kind === "radio" && !wanted)
    throw new ItbError(
      "not_actionable",
      `The radio button ${id} cannot be cleared.`,
      "Set another of its group to true.",
    );
  await clickOn(session, located, patience);
  const reaction = new Patience(REACTION_S, { signal });
  while ((await view.call("inspectWidget", key)).checked !== wanted) {
    if (!(await reaction.pause()))
      throw new ItbError("not_kept", `The page undid the click on ${id}.`, "Take a snapshot to see why.", {
        value: checked,
      });
  }
  return wanted;
}
