import { RotateCw, ScanText } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../connection.ts";
import { Empty } from "../Empty.tsx";
import type { SessionState } from "../messages.ts";
import { ActivityList } from "./ActivityList.tsx";
import { MessageForm } from "./MessageForm.tsx";
import type { Watched } from "./watch.ts";

interface Props {
  session: SessionState;
  watched: Watched;
}

function AgentView({ session, watched: { outline } }: Props): JSX.Element {
  const [fresh, setFresh] = useState<{ text: string; over: string }>();
  const isFresh = fresh?.over === outline.value;
  const text = isFresh ? fresh.text : outline.value;
  const lookNow = async (): Promise<void> => {
    const reply = await act<string>(session.id, { type: "outline" });
    if (reply) setFresh({ text: reply.value, over: outline.value });
  };
  return (
    <section class="agent-view" aria-labelledby="view-title">
      <header>
        <h2 id="view-title">Agent's view</h2>
        <small>{isFresh ? "as it would see the tab" : "its last snapshot"}</small>
        <button
          type="button"
          class="icon"
          aria-label="Show what it would see now"
          title="Show what it would see now"
          onClick={lookNow}
        >
          <RotateCw size={14} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      {text ? <pre tabIndex={0}>{text}</pre> : <Empty icon={ScanText} title="The agent has not looked yet" />}
    </section>
  );
}

function Steps({ watched }: Pick<Props, "watched">): JSX.Element {
  return (
    <section aria-labelledby="steps-title">
      <header>
        <h2 id="steps-title">Steps</h2>
      </header>
      <ActivityList activity={watched.activity.value} />
    </section>
  );
}

export function Panel({ session, watched }: Props): JSX.Element {
  const tell = async (text: string): Promise<boolean> =>
    (await act(session.id, { type: "comment", text })) !== undefined;
  return (
    <aside class="panel" aria-label="What the agent does and sees">
      <AgentView session={session} watched={watched} />
      <Steps watched={watched} />
      <MessageForm label="Tell the agent" action="Send" send={tell} />
    </aside>
  );
}
