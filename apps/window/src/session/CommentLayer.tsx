import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { act } from "../connection.ts";
import type { Picked, Point } from "../messages.ts";
import { keptWithin, placeAt, placeBeside, pointOf, type Size } from "./geometry.ts";
import { MessageForm } from "./MessageForm.tsx";

const STEP_PX = 16;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  session: string;
  tab: string;
  size: Size;
  onEnd(): void;
}

/** Lets the person point at a part of the page, and write about it. */
export function CommentLayer({ session, tab, size, onEnd }: Props): JSX.Element {
  const layer = useRef<HTMLButtonElement>(null);
  const [aim, setAim] = useState<Point>();
  const [picked, setPicked] = useState<Picked & { point: Point }>();
  const centre = { x: size.width / 2, y: size.height / 2 };
  useLayoutEffect(() => {
    layer.current?.focus();
    const cancel = ({ key }: KeyboardEvent): unknown => key === "Escape" && onEnd();
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const step = event.shiftKey ? STEP_PX * 5 : STEP_PX;
    setAim(({ x, y } = centre) => keptWithin({ x: x + across * step, y: y + down * step }, size));
  };
  const pick = async (event: MouseEvent): Promise<void> => {
    // A click that a key made has no count.
    const point = event.detail > 0 ? pointOf(event, size) : (aim ?? centre);
    const reply = await act<Picked>(session, { type: "pick", tab, point });
    if (reply) setPicked({ ...reply.value, point });
  };
  const send = async (text: string): Promise<boolean> => {
    const about = picked && { tab, id: picked.id, text: picked.text, point: picked.point };
    const isSent = (await act(session, { type: "comment", text, about })) !== undefined;
    if (isSent) onEnd();
    return isSent;
  };
  const pin = picked?.point ?? aim;

  return (
    <>
      <button
        ref={layer}
        type="button"
        class="layer aiming"
        aria-label="Choose the spot to comment on"
        aria-describedby="stage-hint"
        onKeyDown={onKeyDown}
        onClick={pick}
      />
      {picked?.box && <div class="comment-target" style={placeAt(picked.box, size)} />}
      {pin && <div class="comment-pin" style={placeAt(pin, size)} />}
      {picked && (
        <div class="popover comment-form" style={placeBeside(picked.point, size)}>
          <small>{picked.text ? `On “${picked.text}”` : "On this spot"}</small>
          <MessageForm label="Your comment" action="Send comment" send={send} focusOn={picked} />
        </div>
      )}
    </>
  );
}
