import { focus, selectOptions } from "@itb/driver";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import type { Located } from "../../core/targets/locate.ts";
import type { Widget } from "../../core/targets/page/widgets.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { FoundOption } from "./page/options.ts";

/** For a page to open a list, or to show a choice. */
const REACTION_S = 1;

export interface ChooseOptions {
  /** A part of an option's text is not enough. */
  exactly?: boolean;
}

interface Choosing extends ChooseOptions {
  session: Session;
  /** What is clicked to open the list. */
  located: Located;
  widget: Widget;
  seconds: number;
  signal: AbortSignal;
}

async function awaitOption(
  { located, widget, signal, exactly = false }: Choosing,
  wanted: string,
  seconds: number,
): Promise<FoundOption> {
  const deadline = new Deadline(seconds, { signal });
  for (;;) {
    try {
      return await located.view.call("findOption", widget.key, wanted, exactly);
    } catch (error) {
      if ((error as ItbError).code !== "not_found" || !(await deadline.pause())) throw error;
    }
  }
}

async function retype({ session, located }: Choosing, text: string): Promise<void> {
  const { keyboard } = session.tab;
  await keyboard.press("ControlOrMeta+a", located.view.frame);
  await (text ? keyboard.type(text, located.view.frame) : keyboard.press("Backspace", located.view.frame));
}

/** Opens a combobox as a person would: with a click, and by typing if its list lacks the option. */
async function reachOption(choosing: Choosing, wanted: string): Promise<FoundOption> {
  const { session, located, widget, seconds, signal } = choosing;
  const { view } = located;
  if (widget.kind === "listbox") return awaitOption(choosing, wanted, seconds);
  if (!(await view.call("isOpen", widget.key))) await clickOn(session, located, new Deadline(seconds, { signal }));
  const unfiltered = await awaitOption(choosing, wanted, REACTION_S / 4).catch((error: ItbError) => error);
  if (!(unfiltered instanceof Error)) return unfiltered;
  if (unfiltered.code !== "not_found") throw unfiltered;
  if (widget.takesText) await focus(view.handle(widget.key));
  const before = await view.call("filterText", widget.key);
  if (before === undefined) return awaitOption(choosing, wanted, seconds);
  await retype(choosing, wanted);
  return awaitOption(choosing, wanted, seconds).catch(async (error: ItbError) => {
    if (error.code !== "not_found") throw error;
    await retype(choosing, before);
    // The whole list tells more of what there is than the empty one that the filter leaves.
    throw (unfiltered.details.options as string[]).length > 0 ? unfiltered : error;
  });
}

/** An open list would cover what comes next. Escape is pressed only for it, since it would also close a dialog. */
async function closeList({ session, located: { view }, widget }: Choosing): Promise<void> {
  if (widget.kind !== "combobox" || session.tab.obstacle) return;
  if (await view.call("isExpanded", widget.key)) await session.tab.keyboard.press("Escape", view.frame);
}

async function pickInList(choosing: Choosing, wanted: string): Promise<string> {
  const { session, located, widget, seconds, signal } = choosing;
  const { view } = located;
  // A click on a chosen option of a multiple list would take it back, if it is still listed at all.
  const already = widget.kind === "combobox" ? await view.call("chosenAlready", widget, wanted) : undefined;
  if (already !== undefined) return already;
  const option = await reachOption(choosing, wanted);
  if (option.selected && (widget.kind === "listbox" || (widget.multiple && !widget.nativeKey))) return option.text;
  const id = JSON.stringify(option.text);
  await clickOn(session, { view, key: option.key, id }, new Deadline(seconds, { signal }));
  const deadline = new Deadline(REACTION_S, { signal });
  for (;;) {
    const held = session.tab.obstacle ? true : await view.call("holdsChoice", widget, option);
    if (held === true) return option.text;
    if (await deadline.pause()) continue;
    throw new ItbError("not_kept", `${located.id} did not take ${id}.`, "Take a snapshot to see why.", { value: held });
  }
}

async function pickAll(choosing: Choosing, options: string[]): Promise<string[]> {
  const chosen: string[] = [];
  try {
    for (const option of options) chosen.push(await pickInList(choosing, option));
  } catch (error) {
    await closeList(choosing);
    throw error;
  }
  const { located, widget, session } = choosing;
  if (widget.multiple || options.length > 1) await closeList(choosing);
  // What was selected before is so still.
  const all =
    widget.kind === "listbox" && widget.multiple && !session.tab.obstacle
      ? await located.view.call("selectedOptions", widget.key)
      : [];
  return all.length > chosen.length ? all : chosen;
}

/** Picks options of a native select, or of an ARIA listbox or combobox. Resolves to the text of one, or to a list. */
export async function choose(
  session: Session,
  target: Located,
  options: string[],
  deadline: Deadline,
  signal: AbortSignal,
  { exactly }: ChooseOptions = {},
): Promise<string | string[]> {
  const widget = await target.view.call("inspectWidget", target.key);
  const located = widget.kind === "combobox" ? { ...target, key: widget.openerKey } : target;
  await aimAt(session, located, deadline);
  if (!/^(select|listbox|combobox)$/.test(widget.kind)) {
    const hint = "Click it, then click the option that shows.";
    throw new ItbError("not_actionable", `${located.id} is no select, listbox or combobox.`, hint);
  }
  const chosen =
    widget.kind === "select"
      ? await selectOptions(located.view.handle(widget.key), options)
      : await pickAll({ session, located, widget, seconds: deadline.seconds, signal, exactly }, options);
  return options.length > 1 || widget.multiple ? chosen : (chosen[0] ?? "");
}

/** Ticks or clears a checkbox, radio button or switch, if it is not so already. */
export async function setChecked(
  session: Session,
  located: Located,
  wanted: boolean,
  deadline: Deadline,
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
  const { point } = await clickOn(session, { ...located, key: await view.call("tickerOf", key) }, deadline);
  const reaction = new Deadline(REACTION_S, { signal });
  while (!session.tab.obstacle && (await view.call("isCheckedNow", key, point)) === !wanted) {
    if (!(await reaction.pause()))
      throw new ItbError("not_kept", `The page undid the click on ${id}.`, "Take a snapshot to see why.", {
        value: checked,
      });
  }
  return wanted;
}
