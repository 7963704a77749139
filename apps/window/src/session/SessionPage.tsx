import { CircleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Empty } from "../Empty.tsx";
import type { SessionState, TabState } from "../messages.ts";
import { AddressBar } from "./AddressBar.tsx";
import { Header } from "./Header.tsx";
import { Panel } from "./Panel.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { Stage } from "./Stage.tsx";
import { useWatch } from "./watch.ts";

export function SessionPage({ session, tab }: { session: SessionState; tab?: TabState }): JSX.Element {
  const watched = useWatch(session.id, tab?.id);
  const [isCommenting, setCommenting] = useState(false);
  useEffect(() => setCommenting(false), [tab?.id, session.takenOver]);
  // A person who was asked to sign in must also see the approval that this needs.
  const approvals = session.questions.filter(({ kind }) => kind !== "ask");
  const shown = [...session.questions.filter(({ kind }) => kind === "ask"), ...approvals.slice(0, 1)];
  return (
    <>
      <main class="page">
        <Header session={session} tab={tab} isCommenting={isCommenting} setCommenting={setCommenting} />
        <div aria-live="polite">
          {shown.map((question) => (
            <QuestionCard
              key={question.id}
              session={session}
              question={question}
              more={question.kind === "ask" ? 0 : approvals.length - 1}
            />
          ))}
        </div>
        {tab ? (
          <section class="browser" aria-label="The live tab" data-taken-over={session.takenOver}>
            <AddressBar session={session} tab={tab} />
            <Stage
              key={tab.id}
              session={session}
              tab={tab}
              watched={watched}
              isCommenting={isCommenting}
              endComment={() => setCommenting(false)}
            />
          </section>
        ) : (
          <Empty icon={CircleAlert} title={session.problem ? "This session cannot be shown" : "No tab is open"}>
            {session.problem}
          </Empty>
        )}
      </main>
      <Panel session={session} watched={watched} />
    </>
  );
}
