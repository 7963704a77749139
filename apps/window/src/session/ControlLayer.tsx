import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SelectList } from "../messages.ts";
import { placeBeside, pointOf, type Size } from "./geometry.ts";
import { inputQueue } from "./input-queue.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const NAMED_KEY = /^(Enter|Tab|Backspace|Delete|Escape|Insert|Home|End|Page(Up|Down)|Arrow\w+|F\d|F1[012])$/;
const DOUBLE_ESCAPE_MS = 600;
const DOUBLE_CLICK_MS = 450;
const DOUBLE_CLICK_PX = 4;
const LINE_PX = 40;

function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
  // Windows reports AltGr as Control and Alt.
  return event.getModifierState("AltGraph") ? [] : MODIFIERS.filter((name) => event.getModifierState(name));
}

interface Press {
  event: PointerEvent;
  clicks: number;
}

/** A pointer event has no count of its own. */
function pressAfter(last: Press | undefined, event: PointerEvent): Press {
  const isSoon = last && event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS;
  const isRepeat =
    isSoon && Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_CLICK_PX;
  return { event, clicks: isRepeat ? last.clicks + 1 : 1 };
}

function isForPage({ key, isComposing, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isPaste = (ctrlKey || metaKey) && key.toLowerCase() === "v";
  return !isComposing && !isPaste && ([...key].length === 1 || NAMED_KEY.test(key));
}

/**
 * Passes the person's keys to a tab, and their mouse too if the tab has a `size`. It is a text field, unseen, so that
 * pasting and input methods work.
 */
export function ControlLayer({ session, tab, size }: { session: string; tab: string; size?: Size }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const escapedAt = useRef(Number.NEGATIVE_INFINITY);
  const press = useRef<Press>(undefined);
  const [list, setList] = useState<SelectList>();
  const send = useMemo(() => inputQueue(session, tab, setList), [session, tab]);
  useLayoutEffect(() => (list ? document.getElementById("select-list") : field.current)?.focus(), [list]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isForPage(event)) return;
    event.preventDefault();
    const leaves = event.key === "Escape" && event.timeStamp - escapedAt.current < DOUBLE_ESCAPE_MS;
    escapedAt.current = event.key === "Escape" ? event.timeStamp : Number.NEGATIVE_INFINITY;
    if (leaves) document.getElementById("control")?.focus();
    else send({ kind: "key", key: event.key, modifiers: modifiersOf(event) });
  };
  const passText = (event: Event): void => {
    if ((event as InputEvent).isComposing || !field.current?.value) return;
    send({ kind: "text", text: field.current.value });
    field.current.value = "";
  };
  useLayoutEffect(() => field.current?.addEventListener("compositionend", passText), []);
  const onPointer = (phase: "move" | "down" | "up") => (event: PointerEvent) => {
    if (!size) return;
    if (phase === "down") {
      field.current?.setPointerCapture(event.pointerId);
      press.current = pressAfter(press.current, event);
      setList(undefined);
    }
    const button = Math.max(event.button, 0);
    const clicks = phase === "move" ? 1 : (press.current?.clicks ?? 1);
    if (button <= 2)
      send({ kind: "pointer", phase, button, clicks, modifiers: modifiersOf(event), ...pointOf(event, size) });
  };
  const onWheel = (event: WheelEvent): void => {
    if (!size) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    send({ kind: "wheel", deltaX: event.deltaX * unit, deltaY: event.deltaY * unit, ...pointOf(event, size) });
  };
  const chooseFrom = ({ selectedIndex }: HTMLSelectElement): void => {
    if (selectedIndex >= 0) send({ kind: "choose", index: selectedIndex });
    setList(undefined);
  };

  return (
    <>
      <textarea
        ref={field}
        class="layer"
        aria-label="Your mouse and keys for this tab"
        aria-describedby="stage-hint"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        onInput={passText}
        onPointerMove={onPointer("move")}
        onPointerDown={onPointer("down")}
        onPointerUp={onPointer("up")}
        onWheel={onWheel}
        onContextMenu={(event) => size && event.preventDefault()}
      />
      {list && size && (
        <select
          id="select-list"
          class="popover select-list"
          aria-label="The page's options"
          size={Math.min(Math.max(list.options.length, 2), 10)}
          style={placeBeside({ x: list.box.x, y: list.box.y + list.box.height / 2 }, size)}
          onClick={({ currentTarget }) => chooseFrom(currentTarget)}
          onKeyDown={(event) => {
            if (event.key === "Enter") chooseFrom(event.currentTarget);
            if (event.key === "Escape") setList(undefined);
            if (event.key === "Enter") event.preventDefault();
          }}
        >
          {list.options.map(({ text, selected, disabled }, index) => (
            <option key={index} selected={selected} disabled={disabled}>
              {text}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
