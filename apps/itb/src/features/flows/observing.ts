// What a step does to the page and the session, as recording and replay both see it.
import type { RequestEntry } from "@itb/driver";
import type { SaidEvent } from "../../core/session/journal.ts";
import type { Session } from "../../core/session/session.ts";
import type { View } from "../../core/session/view.ts";
import type { TextChanges } from "./page/changes.ts";

export interface Outcome extends TextChanges {
  url: string;
  checked?: boolean;
  said: SaidEvent[];
  /** Its requests to the page's own site that were no GET, HEAD or OPTIONS. */
  writes: RequestEntry[];
}

export const NO_CHANGES: TextChanges = { appeared: [], gone: [], isNewDocument: false };
/** A page that answers no sooner is busy with what the action began, and the report must not wait for it. */
const BUSY_MS = 2000;

/** A look that never fails the call that it is made for. */
export async function glance<T>({ frame: { tab } }: View, look: () => Promise<T>): Promise<T | undefined> {
  return tab.dialog || tab.health !== "well" ? undefined : look().catch(() => undefined);
}

export function unlessBusy<T>(look: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), BUSY_MS);
  });
  return Promise.race([look, late]).finally(() => clearTimeout(timer));
}

/** A selector for each cross-origin frame down to this view. */
export async function framesTo({ parent, place }: View): Promise<string[]> {
  return parent && place ? [...(await framesTo(parent)), await parent.call("selectorOfHeldFrame", place.key)] : [];
}

/** In the active tab's top document, and in the cross-origin frame that was acted in. */
export async function readChanges(
  session: Session,
  inner: View | undefined,
  most: number,
  anew: boolean,
): Promise<TextChanges> {
  if (session.tabs.pane || !session.tabs.active) return NO_CHANGES;
  const { view } = session;
  const top = (await glance(view, () => view.call("textChanges", most, anew))) ?? NO_CHANGES;
  if (!inner?.parent || top.isNewDocument) return top;
  const framed = await glance(inner, async () => ({
    ...(await inner.call("textChanges", most, anew)),
    around: await framesTo(inner),
  }));
  if (!framed) return top;
  const appeared = framed.appeared.map((text) => ({ ...text, frames: [...framed.around, ...(text.frames ?? [])] }));
  return { ...top, appeared: [...appeared, ...top.appeared], gone: [...framed.gone, ...top.gone] };
}

/** What the journal has heard since this number. */
export function readEvents({ journal }: Session, after: number, pageUrl: string): Pick<Outcome, "said" | "writes"> {
  const site = URL.canParse(pageUrl) ? `${new URL(pageUrl).origin}/` : "";
  const requests = journal.read("request", after).map(({ value }) => value);
  return {
    said: journal.read("said", after).map(({ value }) => value),
    writes: requests.filter(({ method, url }) => !/^(GET|HEAD|OPTIONS)$/.test(method) && url.startsWith(site)),
  };
}
