import { CircleAlert, MonitorPlay, Unplug, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BoardPage } from "../board/BoardPage.tsx";
import { failure, link } from "../connection.ts";
import { Empty } from "../Empty.tsx";
import { SessionPage } from "../session/SessionPage.tsx";
import { currentSession, currentTab, page, sessions } from "../state.ts";
import { Sidebar } from "./Sidebar.tsx";

function Content(): JSX.Element {
  const session = currentSession.value;
  if (page.value === "board") return <BoardPage />;
  if (session) return <SessionPage key={session.id} session={session} tab={currentTab.value} />;
  return (
    <main class="page">
      <h1 class="visually-hidden">Sessions</h1>
      {sessions.value ? (
        <Empty icon={MonitorPlay} title="No session is running">
          A session appears here as soon as an agent starts one. To try it:
          <code>itb start example.com</code>
        </Empty>
      ) : (
        <Empty icon={MonitorPlay} title="Connecting…" />
      )}
    </main>
  );
}

function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {link.value === "lost" && (
        <p class="notice">
          <Unplug size={16} />
          <span>
            The connection is lost; trying again. If the window was stopped, run <code>itb window</code>.
          </span>
        </p>
      )}
      {failure.value && (
        <p class="notice">
          <CircleAlert size={16} />
          <span>{failure.value}</span>
          <button type="button" class="icon" aria-label="Dismiss" onClick={() => (failure.value = undefined)}>
            <X size={16} />
          </button>
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const waiting = sessions.value?.flatMap(({ questions }) => questions).length ?? 0;
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Waiting for you · ITB` : "ITB";
  }, [waiting]);
  return (
    <div class="app" data-link={link.value}>
      <Sidebar />
      <Content />
      <Notices />
    </div>
  );
}
