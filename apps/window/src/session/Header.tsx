import { Hand, MessageSquarePlus, Play, Power, ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { SessionState, TabState } from "../messages.ts";
import { nameOf } from "../state.ts";
import { statusOf } from "./status.ts";

interface Props {
  session: SessionState;
  tab?: TabState;
  isCommenting: boolean;
  setCommenting(on: boolean): void;
}

const WRITES = { ask: "Writes need approval", deny: "Writes are denied" };

/** Ending a session loses its logins, so it takes a second press. */
function EndButton({ session }: { session: string }): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  return (
    <button
      type="button"
      class={isArmed ? "danger" : "icon"}
      title="End the session"
      aria-label={isArmed ? undefined : "End the session"}
      onBlur={() => setArmed(false)}
      onClick={() => (isArmed ? act(session, { type: "stop" }) : setArmed(true))}
    >
      <Power size={16} />
      {isArmed && "End it for good"}
    </button>
  );
}

export function Header({ session, tab, isCommenting, setCommenting }: Props): JSX.Element {
  const { id, takenOver, writes, browser, folder, problem } = session;
  const status = statusOf(session);
  return (
    <header class="page-header">
      <div class="page-title">
        <h1>{nameOf(session)}</h1>
        <span class="pill" data-tone={status.tone}>
          <span class="dot" data-tone={status.tone} />
          {status.text}
        </span>
        <p title={folder}>
          <span class="capitalized">{browser}</span>
          {writes !== "allow" && (
            <span>
              <ShieldCheck size={13} /> {WRITES[writes]}
            </span>
          )}
          {folder && <span class="folder">{folder}</span>}
        </p>
      </div>
      <EndButton session={id} />
      <button
        type="button"
        aria-pressed={isCommenting}
        disabled={tab?.kind !== "page"}
        onClick={() => setCommenting(!isCommenting)}
      >
        <MessageSquarePlus size={16} />
        Comment
      </button>
      <button
        type="button"
        id="control"
        class="primary"
        disabled={problem !== undefined}
        onClick={() => act(id, { type: takenOver ? "handBack" : "takeOver" })}
      >
        {takenOver ? <Play size={16} /> : <Hand size={16} />}
        {takenOver ? "Hand back" : "Take over"}
      </button>
    </header>
  );
}
