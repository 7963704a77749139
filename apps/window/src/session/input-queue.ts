import { act } from "../connection.ts";
import type { Input, SelectList } from "../messages.ts";

const isMove = (input: Input): boolean => input.kind === "pointer" && input.phase === "move";

/** Sends the person's input in order. Moves and turns of the wheel that pile up behind a slow page are merged. */
export function inputQueue(session: string, tab: string, onList: (list: SelectList) => void): (input: Input) => void {
  let held: Input | undefined;
  let unanswered = 0;

  async function post(input: Input): Promise<void> {
    unanswered++;
    const reply = await act<SelectList | undefined>(session, { type: "input", tab, input });
    if (reply?.value) onList(reply.value);
    if (--unanswered === 0) release();
  }

  function release(): void {
    const input = held;
    held = undefined;
    if (input) void post(input);
  }

  return (input) => {
    if (held?.kind === "wheel" && input.kind === "wheel") {
      held = { ...input, deltaX: held.deltaX + input.deltaX, deltaY: held.deltaY + input.deltaY };
      return;
    }
    if (!(held && isMove(held) && isMove(input))) release();
    if (unanswered > 0 && (isMove(input) || input.kind === "wheel")) held = input;
    else void post(input);
  };
}
