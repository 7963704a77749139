import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { SessionState, TabState } from "../messages.ts";

interface Props {
  session: SessionState;
  tab: string;
  dialog: NonNullable<TabState["dialog"]>;
}

/** An alert, confirm or prompt of the page, which is in no picture of it. */
export function PageDialog({ session, tab, dialog }: Props): JSX.Element {
  const [text, setText] = useState(dialog.offered ?? "");
  const isPrompt = dialog.type === "prompt";
  const answer = (accept: boolean): void =>
    void act(session.id, { type: "input", tab, input: { kind: "dialog", accept, text: isPrompt ? text : undefined } });
  return (
    <section class="popover page-dialog" aria-label="A dialog of the page">
      <small>The page says</small>
      <p>{dialog.text}</p>
      {session.takenOver ? (
        <div class="row">
          {isPrompt && (
            <input aria-label="Your reply" value={text} onInput={(event) => setText(event.currentTarget.value)} />
          )}
          {dialog.type !== "alert" && (
            <button type="button" onClick={() => answer(false)}>
              Cancel
            </button>
          )}
          <button type="button" class="primary" onClick={() => answer(true)}>
            OK
          </button>
        </div>
      ) : (
        <small>Take over to answer it yourself.</small>
      )}
    </section>
  );
}
