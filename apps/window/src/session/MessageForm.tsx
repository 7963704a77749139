import { SendHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  action: string;
  /** Resolves to whether it was sent. If not, the text stays. */
  send(text: string): Promise<boolean>;
  /** The field takes the focus whenever this changes. */
  focusOn?: object;
}

export function MessageForm({ label, action, send, focusOn }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => focusOn && field.current?.focus(), [focusOn]);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = field.current;
    const text = input?.value.trim();
    if (!input || !text) return;
    input.value = "";
    if (!(await send(text))) input.value = text + input.value;
  };
  return (
    <form class="message-form" onSubmit={submit}>
      <textarea
        ref={field}
        rows={2}
        aria-label={label}
        placeholder={`${label}…`}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      <button type="submit" class="icon primary" aria-label={action} title={action}>
        <SendHorizontal size={16} />
      </button>
    </form>
  );
}
