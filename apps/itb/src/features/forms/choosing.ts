import { selectOptions, settle } from "@itb/driver";
import type { Deadline } from "../../core/session/deadline.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Located } from "../../core/targets/locate.ts";
import { aimAt, clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { DrawnList } from "./drawn-list.ts";
import type { FoundOption, Search } from "./page/finding.ts";

/** For a page to show a choice. */
const REACTION_S = 1;
const PATH_JOINER = /\s+>\s+/;
const SAVING_MS = 5000;
const MOST_REDRAWS = 4;

export type ChooseOptions = Pick<Search, "exactly">;

interface Choosing extends ChooseOptions {
  list: DrawnList;
  seconds: number;
  call: Progress;
}

/** Puts the pointer on an option. Scrolling there, or hovering, may make the list draw it anew. */
async function hoverOver({ list, seconds, call }: Choosing, found: FoundOption, search: Search): Promise<FoundOption> {
  const { view } = list.opener;
  for (let [option, redraws] = [found, 0]; ; redraws++) {
    const located = { view, key: option.key, id: JSON.stringify(option.text) };
    const aimed = await aimAt(call.session, located, call.deadline(seconds), { hover: true }).catch((error) =>
      error.code === "stale" && redraws < MOST_REDRAWS ? undefined : Promise.reject(error),
    );
    if (aimed && (await view.call("isStillOption", option))) return option;
    if (redraws >= MOST_REDRAWS)
      throw new ItbError("not_actionable", `${located.id} does not hold still.`, "Try again once the list is at rest.");
    option = await list.refind(option, search);
  }
}

/** Opens each step of a path but the last. Resolves to the options that it has passed. */
async function descend(choosing: Choosing, steps: string[]): Promise<FoundOption[]> {
  const { list, seconds, call, exactly } = choosing;
  const { view } = list.opener;
  const passed: FoundOption[] = [];
  for (const step of steps) {
    const search = { exactly, below: passed.map(({ key }) => key) };
    const found = await list.find(step, search);
    const below = [...search.below, found.key];
    const { key, wasOpen } = await view.call("expanderOf", list.widget.key, below);
    passed.push(found);
    if (key === undefined) continue;
    // Until the page has answered, what shows may still be what lies below another step.
    const stale = await list.texts(below);
    await clickOn(call.session, { view, key, id: JSON.stringify(found.text) }, call.deadline(seconds));
    if (!wasOpen || stale.length === 0) await list.awaitChange(stale, seconds, below);
  }
  return passed;
}

async function clickOption({ list, seconds, call }: Choosing, option: FoundOption): Promise<void> {
  const { opener, widget } = list;
  const { view } = opener;
  const { session } = call;
  const id = JSON.stringify(option.text);
  await view.call("noteBeforeChoice", widget.key, option);
  const { lastNumber } = session.journal;
  await clickOn(session, { view, key: option.key, id }, call.deadline(seconds));
  const deadline = call.deadline(Math.max(REACTION_S, seconds));
  for (;;) {
    const hasAsked = session.journal.read("request", lastNumber).length > 0;
    const held = session.tab.obstacle ? true : await view.call("holdsChoice", widget, option, hasAsked);
    if (held === true) return;
    if (await deadline.pause()) continue;
    throw new ItbError("not_kept", `${opener.id} did not take ${id}.`, "Take a snapshot to see why.", { value: held });
  }
}

async function pick(choosing: Choosing, wanted: string): Promise<string> {
  const { list, exactly } = choosing;
  const { opener, widget } = list;
  // A click on a chosen option of a multiple list would take it back, if it is still listed at all.
  const already = widget.kind === "listbox" ? undefined : await opener.view.call("chosenAlready", widget, wanted);
  if (already !== undefined) return already;
  await list.open();
  const isPath = PATH_JOINER.test(wanted) && !(await list.texts()).some((text) => PATH_JOINER.test(text));
  const steps = isPath ? wanted.split(PATH_JOINER) : [wanted];
  const passed = await descend(choosing, steps.slice(0, -1));
  const search = { exactly, below: isPath ? passed.map(({ key }) => key) : undefined };
  const option = await list.find(steps.at(-1) ?? "", search);
  const isToggle = widget.kind === "listbox" || (widget.multiple && !widget.nativeKey) || option.ticked;
  const isShown = option.selected && !list.wasFiltered && (await opener.view.call("showsOnly", widget.key, option));
  if (!(option.selected && isToggle) && !isShown)
    await clickOption(choosing, await hoverOver(choosing, option, search));
  // An option's second line only describes it.
  const titleOf = ({ text }: FoundOption, step = ""): string => (text.startsWith(`${step} - `) ? step : text);
  return [...passed, option].map((each, index) => titleOf(each, steps[index])).join(" > ");
}

async function pickAll(choosing: Choosing, options: string[]): Promise<string[]> {
  const { list, call } = choosing;
  const { opener, widget } = list;
  const chosen: string[] = [];
  const { journal, tab } = call.session;
  const { lastNumber } = journal;
  try {
    for (const option of options) chosen.push(await pick(choosing, option));
  } catch (error) {
    // The first error is the one to tell of.
    await list.close().catch(() => {});
    throw error;
  }
  await list.close();
  // A menu may save as it closes, and then load the page again.
  if (!tab.obstacle && journal.read("request", lastNumber).some(({ value }) => value.method !== "GET"))
    await settle(tab, SAVING_MS).catch((error) => (tab.obstacle ? undefined : Promise.reject(error)));
  // What was selected before is so still.
  const isMultiple = widget.kind === "listbox" && widget.multiple && !call.session.tab.obstacle;
  const all = isMultiple ? await opener.view.call("selectedOptions", widget.key) : [];
  return all.length > chosen.length ? all : chosen;
}

/** Picks options of a native select, or of a list or a menu that the page draws. Resolves to the text of one, or to a list. */
export async function choose(
  call: Progress,
  target: Located,
  options: string[],
  deadline: Deadline,
  { exactly }: ChooseOptions = {},
): Promise<string | string[]> {
  const widget = await target.view.call("inspectWidget", target.key);
  const opener =
    widget.kind === "combobox" ? { ...target, key: await target.view.call("faceToClick", widget.openerKey) } : target;
  const { view, key, id } = opener;
  // An open list may lay a backdrop over its own opener.
  const isOpen = widget.kind === "combobox" && (await view.call("beginChoosing", widget.key)) === "open";
  if (!isOpen) await aimAt(call.session, opener, deadline);
  const hasList = /^(select|listbox|combobox)$/.test(widget.kind);
  if (!hasList && !(widget.kind === "other" && (await view.call("mayOpenList", key)))) {
    const hint = "Click it or hover over it, then click the option that shows.";
    throw new ItbError("not_actionable", `${id} is no select, list or menu.`, hint);
  }
  const { seconds } = deadline;
  const chosen =
    widget.kind === "select"
      ? await selectOptions(view.handle(widget.key), options)
      : await pickAll({ list: new DrawnList(opener, widget, seconds, call), seconds, call, exactly }, options);
  return options.length > 1 || widget.multiple ? chosen : (chosen[0] ?? "");
}
