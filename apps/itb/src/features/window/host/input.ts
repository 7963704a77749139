import { focusedElement, navigate, relayMouse, reload, type Tab, traverseHistory } from "@itb/driver";
import type { Input, SelectList } from "@itb/window/messages";
import { personOf } from "../../../core/person/person.ts";
import type { Pane } from "../../../core/session/pane.ts";
import type { Session } from "../../../core/session/session.ts";
import type { View } from "../../../core/session/view.ts";
import type { Call } from "../../../spec/command.ts";
import { viewAt } from "./tabs.ts";

/** The document whose `select` the window has listed. The press that opened the list is kept from the page. */
const listed = new WeakMap<Tab, View>();

function chordOf({ key, modifiers }: Input & { kind: "key" }): string {
  // A character has had its Shift already.
  const isPlain = [...key].length === 1 && modifiers.every((name) => name === "Shift");
  return isPlain ? key : [...modifiers, key].join("+");
}

async function focusedView(session: Session, tab: Tab): Promise<View> {
  const top = session.viewOf(tab);
  if (tab.frames.size === 1) return top;
  const { frame } = await focusedElement(tab);
  for await (const view of top.andBelow()) if (view.frame === frame) return view;
  return top;
}

async function type(session: Session, tab: Tab, input: Input & { kind: "key" | "text" }): Promise<void> {
  const person = personOf(session);
  const view = await focusedView(session, tab);
  if (input.kind === "key" && /^(Enter|Tab)$/.test(input.key)) person.maskPasswords();
  if (input.kind === "key") await tab.keyboard.press(chordOf(input), view.frame);
  else await tab.keyboard.type(input.text, view.frame);
  const held = await view.call("passwordsHeld").catch(() => []);
  // A page that has emptied the field, or left, has taken the password.
  if (held.length === 0 && !(input.kind === "key" && /^(Backspace|Delete)$/.test(input.key))) {
    const last = input.kind === "text" ? input.text : [...input.key].length === 1 ? input.key : "";
    person.typedPasswords = person.typedPasswords.map((begun) => begun + last);
    person.maskPasswords();
  }
  person.typedPasswords = held;
}

async function point(
  session: Session,
  tab: Tab,
  input: Input & { kind: "pointer" | "wheel" },
): Promise<SelectList | undefined> {
  const { view, point } = await viewAt(session.viewOf(tab), { x: input.x, y: input.y });
  if (input.kind === "pointer" && input.phase === "down") {
    const person = personOf(session);
    person.typedPasswords.push(...(await view.call("passwordsHeld")));
    person.maskPasswords();
    listed.delete(tab);
    const list = input.button === 0 ? await view.call("openSelectAt", point) : undefined;
    if (list) {
      listed.set(tab, view);
      return { ...list, box: view.boxToTop(list.box) };
    }
  }
  if (input.kind === "pointer" && input.phase === "up" && listed.has(tab)) return undefined;
  await relayMouse(tab, view.spot(point), input);
  return undefined;
}

function go(session: Session, tab: Tab, { to }: Input & { kind: "go" }, call: Call): Promise<void> {
  personOf(session).maskPasswords();
  if (typeof to === "object") return navigate(tab, session.policy.admit(to.url, call));
  return to === "reload" ? reload(tab) : traverseHistory(tab, to);
}

/** Sends one event of the person's to a web page. Nothing of it enters the journal. */
export async function sendToPage(
  session: Session,
  tab: Tab,
  input: Input,
  call: Call,
): Promise<SelectList | undefined> {
  if (input.kind === "dialog") {
    session.said.closeDialogs();
    await tab.answerDialog(input.accept, input.text);
    personOf(session).notify();
  } else if (input.kind === "go") await go(session, tab, input, call);
  else if (input.kind === "choose") await listed.get(tab)?.call("chooseInSelect", input.index);
  else if (input.kind === "key" || input.kind === "text") await type(session, tab, input);
  else return point(session, tab, input);
  return undefined;
}

export async function sendToPane(pane: Pane, input: Input): Promise<void> {
  if (input.kind === "text") await pane.relay?.({ text: input.text });
  if (input.kind !== "key") return;
  const chord = chordOf(input);
  await pane.relay?.([...chord].length === 1 ? { text: chord } : { chord });
}
