import { Braces, NotebookText, Workflow } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../connection.ts";
import type { StoreItem } from "../messages.ts";

const GROUPS = [
  { kind: "flow", title: "Flows", Icon: Workflow, none: "None yet. “itb flow save” can write one into this folder." },
  {
    kind: "helper",
    title: "Helpers",
    Icon: Braces,
    none: "None yet. What helpers.mjs exports is in scope in “itb run”.",
  },
  { kind: "note", title: "Notes", Icon: NotebookText, none: "None yet. Notes on a site go in skills/HOST/." },
] as const;

/** What agents have kept in the workspace. */
export function Store({ folder, items }: { folder: string; items: StoreItem[] }): JSX.Element {
  const [open, setOpen] = useState<{ path: string; text: string }>();
  const toggle = async (path: string): Promise<void> => {
    const reply = path === open?.path ? undefined : await attempt<string>({ type: "readStore", path });
    setOpen(reply && { path, text: reply.value });
  };
  return (
    <aside class="panel store" aria-labelledby="store-title">
      <header>
        <h2 id="store-title">Store</h2>
        <small title={folder}>{folder}</small>
      </header>
      {GROUPS.map(({ kind, title, Icon, none }) => {
        const paths = items.filter((item) => item.kind === kind).map(({ path }) => path);
        return (
          <div key={kind}>
            <h3 class="caption">{title}</h3>
            <ul>
              {paths.map((path) => (
                <li key={path}>
                  <button
                    type="button"
                    class="tab-name"
                    aria-expanded={path === open?.path}
                    onClick={() => toggle(path)}
                  >
                    <Icon size={14} />
                    <span>{path}</span>
                  </button>
                  {path === open?.path && <pre>{open.text}</pre>}
                </li>
              ))}
              {paths.length === 0 && <li class="quiet">{none}</li>}
            </ul>
          </div>
        );
      })}
    </aside>
  );
}
