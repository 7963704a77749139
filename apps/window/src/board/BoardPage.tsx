import { CircleAlert, LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, link, listen, request } from "../connection.ts";
import { Empty } from "../Empty.tsx";
import type { BoardEdit, Workspace } from "../messages.ts";
import { currentSession } from "../state.ts";
import { Columns } from "./Columns.tsx";
import { Store } from "./Store.tsx";

function useWorkspace(): Workspace | undefined {
  const [workspace, setWorkspace] = useState<Workspace>();
  const isOpen = link.value === "open";
  useEffect(() => {
    if (!isOpen) return;
    const stop = listen((message) => message.type === "workspace" && setWorkspace(message.workspace));
    void attempt({ type: "watchWorkspace", on: true });
    return () => {
      stop();
      request({ type: "watchWorkspace", on: false }).catch(() => {});
    };
  }, [isOpen]);
  return workspace;
}

export function BoardPage(): JSX.Element {
  const workspace = useWorkspace();
  const [folder, setFolder] = useState(currentSession.peek()?.folder);
  const board = workspace?.boards.find((one) => one.folder === folder) ?? workspace?.boards[0];
  const edit = async (change: BoardEdit): Promise<boolean> =>
    !!board && (await attempt({ type: "editBoard", folder: board.folder, edit: change })) !== undefined;
  return (
    <>
      <main class="page">
        <header class="page-header">
          <div class="page-title">
            <h1>Board</h1>
            <p>
              <span>
                An agent in this folder gets the top card with <code>itb board take</code>
              </span>
            </p>
          </div>
          <select aria-label="Folder" value={board?.folder} onChange={(event) => setFolder(event.currentTarget.value)}>
            {workspace?.boards.map((one) => (
              <option key={one.folder} value={one.folder}>
                {one.folder}
              </option>
            ))}
          </select>
        </header>
        {!board && <Empty icon={LoaderCircle} title="Loading…" />}
        {board?.problem && (
          <Empty icon={CircleAlert} title="This board cannot be read">
            {board.problem}
          </Empty>
        )}
        {board && !board.problem && <Columns key={board.folder} cards={board.cards} edit={edit} />}
      </main>
      {workspace && <Store folder={workspace.folder} items={workspace.store} />}
    </>
  );
}
