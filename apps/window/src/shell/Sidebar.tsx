import { FileText, Globe, SquareKanban, SquareTerminal } from "lucide-preact";
import type { JSX } from "preact";
import type { SessionState } from "../messages.ts";
import { statusOf } from "../session/status.ts";
import { choose, currentSession, currentTab, nameOf, page, sessions } from "../state.ts";
import { ThemeSwitch } from "./ThemeSwitch.tsx";

const TAB_ICONS = { page: Globe, terminal: SquareTerminal, file: FileText };

function SessionItem({ session }: { session: SessionState }): JSX.Element {
  const isCurrent = page.value === "sessions" && currentSession.value?.id === session.id;
  const status = statusOf(session);
  return (
    <li class="session-item" data-current={isCurrent}>
      <button type="button" class="session-name" aria-current={isCurrent} onClick={() => choose(session)}>
        <span class="dot" data-tone={status.tone} />
        <strong>{nameOf(session)}</strong>
        <small data-tone={status.tone}>{status.text}</small>
      </button>
      <ul>
        {session.tabs.map(({ id, kind, title, url }) => {
          const Icon = TAB_ICONS[kind];
          return (
            <li key={id}>
              <button
                type="button"
                class="tab-name"
                title={url}
                aria-current={isCurrent && currentTab.value?.id === id}
                onClick={() => choose(session, id)}
              >
                <Icon size={14} />
                <span>{title || url}</span>
                {session.tabs.length > 1 && id === session.activeTab && <small>agent</small>}
              </button>
            </li>
          );
        })}
      </ul>
    </li>
  );
}

export function Sidebar(): JSX.Element {
  return (
    <nav class="sidebar" aria-label="Sessions and board">
      <div class="brand">
        <img src="icon.svg" alt="" width={24} height={24} />
        <strong>ITB</strong>
        <ThemeSwitch />
      </div>
      <p class="caption">Sessions</p>
      <ul class="session-list">
        {sessions.value?.map((session) => (
          <SessionItem key={session.id} session={session} />
        ))}
        {sessions.value?.length === 0 && <li class="quiet">None yet</li>}
      </ul>
      <button
        type="button"
        class="board-link"
        aria-current={page.value === "board"}
        onClick={() => (page.value = page.value === "board" ? "sessions" : "board")}
      >
        <SquareKanban size={16} />
        Board and store
      </button>
    </nav>
  );
}
