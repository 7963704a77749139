import { ArrowLeft, ArrowRight, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { Input, SessionState, TabState } from "../messages.ts";

const MOVES = [
  ["back", "Back", ArrowLeft],
  ["forward", "Forward", ArrowRight],
  ["reload", "Reload", RotateCw],
] as const;

export function AddressBar({ session, tab }: { session: SessionState; tab: TabState }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const canSteer = session.takenOver && tab.kind === "page";
  const go = (to: (Input & { kind: "go" })["to"]): void =>
    void act(session.id, { type: "input", tab: tab.id, input: { kind: "go", to } });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (canSteer && draft?.trim()) go({ url: draft.trim() });
    setDraft(undefined);
  };
  return (
    <form class="address-bar" onSubmit={submit}>
      {MOVES.map(([to, label, Icon]) => (
        <button key={to} type="button" class="icon" aria-label={label} disabled={!canSteer} onClick={() => go(to)}>
          <Icon size={15} />
        </button>
      ))}
      <input
        aria-label="Address"
        value={draft ?? tab.url}
        readOnly={!canSteer}
        spellcheck={false}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
    </form>
  );
}
