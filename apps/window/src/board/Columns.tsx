import { ArrowLeft, ArrowRight, ArrowUp, Pencil, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardEdit, Card, Column } from "../messages.ts";

type Edit = (change: BoardEdit) => Promise<boolean>;

const COLUMNS: Column[] = ["todo", "doing", "done"];
const TITLES = { todo: "To do", doing: "Doing", done: "Done" };
const DRAGGED_CARD = "application/x-itb-card";

function CardForm({
  text,
  save,
  cancel,
}: {
  text?: string;
  save(text: string): Promise<boolean>;
  cancel?(): void;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => cancel && field.current?.select(), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = field.current;
    const typed = input?.value.trim();
    if (!input || !typed) return;
    input.value = "";
    if (await save(typed)) cancel?.();
    else input.value = typed;
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        ref={field}
        aria-label={cancel ? "The card's text" : "New card"}
        placeholder="Add a card…"
        defaultValue={text}
        onKeyDown={({ key }) => key === "Escape" && cancel?.()}
      />
      <button type="submit" class="icon" aria-label={cancel ? "Save" : "Add"}>
        {cancel ? <Pencil size={14} /> : <Plus size={16} />}
      </button>
    </form>
  );
}

function CardItem({ card, above, edit }: { card: Card; above?: Card; edit: Edit }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const { id, text, column } = card;
  const [left, right] = [-1, 1].map((step) => COLUMNS[COLUMNS.indexOf(column) + step]);
  const moveTo = async (to: Column, before?: string): Promise<void> => {
    await edit({ type: "move", id, column: to, before });
    // The card is drawn anew in its other column, and the keyboard goes with it.
    requestAnimationFrame(() => document.getElementById(`card-${id}`)?.focus());
  };
  const actions = [
    left && { label: `Move to ${TITLES[left]}`, Icon: ArrowLeft, run: () => moveTo(left) },
    right && { label: `Move to ${TITLES[right]}`, Icon: ArrowRight, run: () => moveTo(right) },
    above && { label: "Move up", Icon: ArrowUp, run: () => moveTo(column, above.id) },
    { label: "Edit", Icon: Pencil, run: () => setEditing(true) },
    { label: "Delete", Icon: Trash2, run: () => edit({ type: "remove", id }) },
  ].filter((action) => action !== undefined);
  return (
    <li
      class="card"
      id={`card-${id}`}
      data-id={id}
      tabIndex={-1}
      draggable={!isEditing}
      onDragStart={(event) => event.dataTransfer?.setData(DRAGGED_CARD, id)}
    >
      {isEditing ? (
        <CardForm text={text} save={(to) => edit({ type: "rename", id, text: to })} cancel={() => setEditing(false)} />
      ) : (
        <p id={`card-text-${id}`}>{text}</p>
      )}
      <div class="row">
        <small>{id}</small>
        {actions.map(({ label, Icon, run }) => (
          <button
            key={label}
            type="button"
            class="icon"
            aria-label={label}
            title={label}
            aria-describedby={`card-text-${id}`}
            onClick={run}
          >
            <Icon size={14} />
          </button>
        ))}
      </div>
    </li>
  );
}

/** The first card whose middle lies below the pointer. */
function cardBelow({ currentTarget, clientY }: DragEvent): string | undefined {
  return [...(currentTarget as Element).querySelectorAll<HTMLElement>(".card")].find((card) => {
    const { top, height } = card.getBoundingClientRect();
    return top + height / 2 > clientY;
  })?.dataset.id;
}

export function Columns({ cards, edit }: { cards: Card[]; edit: Edit }): JSX.Element {
  const drop = (event: DragEvent, column: Column): void => {
    event.preventDefault();
    const id = event.dataTransfer?.getData(DRAGGED_CARD);
    if (id) void edit({ type: "move", id, column, before: cardBelow(event) });
  };
  return (
    <div class="columns">
      {COLUMNS.map((column) => {
        const own = cards.filter((card) => card.column === column);
        return (
          <section
            key={column}
            class="column"
            aria-label={TITLES[column]}
            onDragOver={(event) => event.dataTransfer?.types.includes(DRAGGED_CARD) && event.preventDefault()}
            onDrop={(event) => drop(event, column)}
          >
            <h2>
              {TITLES[column]} <small>{own.length}</small>
            </h2>
            <ul>
              {own.map((card, index) => (
                <CardItem key={card.id} card={card} above={own[index - 1]} edit={edit} />
              ))}
            </ul>
            {column === "todo" && <CardForm save={(text) => edit({ type: "add", text })} />}
          </section>
        );
      })}
    </div>
  );
}
