import type { Act, Input, Picked, Point } from "@itb/window/messages";
import * as z from "zod";
import { personOf } from "../../../core/person/person.ts";
import type { HostServices, OperationCall } from "../../../core/session/feature.ts";
import type { Session } from "../../../core/session/session.ts";
import { asItbError, ItbError } from "../../../protocol/errors.ts";
import { handBack, inControl, takeOver } from "./control.ts";
import { sendToPage, sendToPane } from "./input.ts";
import { lookAt, outlineOf } from "./outline.ts";
import { isPane, tabNamed, viewAt } from "./tabs.ts";
import { LONGEST_OUTLINE } from "./watch.ts";

const commentText = z.string().trim().min(1).max(10_000);
/** Input that meets a page as it leaves, or behind its dialog, is lost in any browser. */
const PASSING = new Set(["stale", "dialog_open"]);

async function sendInput(session: Session, id: string, input: Input, call: OperationCall): Promise<unknown> {
  const tab = tabNamed(session, id);
  if (isPane(tab)) return sendToPane(tab, input);
  const isHeld = personOf(session).questions.some(({ kind }) => kind === "write");
  const isMove = input.kind === "pointer" && input.phase === "move";
  if (isMove && (isHeld || tab !== session.tabs.active)) return undefined;
  if (!isMove && (tab !== session.tabs.active || session.tabs.pane)) await session.tabs.switchTo(tab);
  return sendToPage(session, tab, input, call).catch((error) => {
    if (!isMove && !PASSING.has(asItbError(error).code)) throw error;
  });
}

async function pick(session: Session, id: string, at: Point): Promise<Picked> {
  const { view, point } = await viewAt(session.viewOf(session.tabs.named(id)), at);
  const picked = await view.call("pickAt", point);
  return { ...picked, box: picked.box && view.boxToTop(picked.box) };
}

function comment(session: Session, { text, about }: Act & { type: "comment" }): void {
  const { data } = commentText.safeParse(text);
  if (data === undefined) throw new ItbError("usage", "A comment has 1 to 10,000 characters.", "Shorten it.");
  const { tabs } = session;
  const active = tabs.pane ?? tabs.active;
  const tab = about && active && about.tab !== tabs.idOf(active) ? about.tab : undefined;
  personOf(session).tell({ text: data, id: about?.id, on: about?.text || undefined, ...about?.point, tab });
}

async function answer(session: Session, { question, approved, text = "" }: Act & { type: "answer" }): Promise<void> {
  const person = personOf(session);
  // The agent that asked goes on at once, and must not find itself paused.
  if (person.questions.some(({ id, kind }) => id === question && kind === "ask")) await handBack(session);
  person.answer(question, { approved: approved === true, text });
}

async function carryOut(session: Session, act: Act, call: OperationCall): Promise<unknown> {
  switch (act.type) {
    case "takeOver":
      return takeOver(session, call);
    case "handBack":
      return handBack(session);
    case "input":
      return inControl(session, () => sendInput(session, act.tab, act.input, call));
    case "pick":
      return pick(session, act.tab, act.point);
    case "comment":
      return comment(session, act);
    case "answer":
      return answer(session, act);
    case "outline": {
      const look = await lookAt(session);
      if (!look) throw new ItbError("timeout", "The page gives no answer now.", "Try again.");
      return outlineOf(session, look.tree, LONGEST_OUTLINE);
    }
    default:
      throw new ItbError("version_mismatch", "This session's host cannot do that.", "Start a new session.");
  }
}

/** Does what the person has done in the window. It does not wait for the agent's running call. */
export async function actAsPerson(
  host: HostServices,
  params: { session: string; act: Act },
  call: OperationCall,
): Promise<object> {
  return { value: await carryOut(host.sessionNamed(params.session, call), params.act, call) };
}
