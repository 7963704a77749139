import { asItbError } from "../../protocol/errors.ts";
import type { Args } from "../../spec/command.ts";
import type { Progress } from "../session/progress.ts";
import type { Session } from "../session/session.ts";
import { lookUp } from "./locate.ts";
import { probe } from "./pointing.ts";

const POINT = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)$/;

/** A ref that has gone counts, so that its error says so. */
async function isId(session: Session, word: string): Promise<boolean> {
  if (/\s/.test(word)) return false;
  const isNamed = (): Promise<boolean> => lookUp(session, { label: word }).then(Boolean, () => true);
  try {
    const found = await lookUp(session, { id: word });
    if (!found || /^e\d+$/.test(word)) return found !== undefined;
    // A heading or a hidden panel may have the id "History" while a link has that name.
    const { control, visible } = await found.view.call("describe", found.key);
    return (control && visible) || !(await (visible ? found.view.call("isControlName", word) : isNamed()));
  } catch (error) {
    const { code } = asItbError(error);
    if (code === "ambiguous") return !(await isNamed());
    if (code === "stale") return /^e\d+$/.test(word);
    throw error;
  }
}

/** A call's arguments, with its TARGET as the id, else the point, else the label that it means. */
export async function resolveTargetWord({ session, command, args }: Progress): Promise<Args> {
  const { target: word, ...rest } = args;
  if (!command.target || typeof word !== "string") return args;
  if (session.tabs.pane) return { ...rest, label: word };
  session.tab.assertUsable();
  if (await isId(session, word)) return { ...rest, id: word };
  const [, x, y] = POINT.exec(word) ?? [];
  if (x === undefined) return { ...rest, label: word };
  if (command.target === "point") return { ...rest, x: Number(x), y: Number(y) };
  const { hit } = await probe(session.view, { x: Number(x), y: Number(y) });
  return hit ? { ...rest, id: hit.id } : { ...rest, label: word };
}
