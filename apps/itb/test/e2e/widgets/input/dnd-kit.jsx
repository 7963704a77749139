import { closestCorners, DndContext, DragOverlay, PointerSensor, useDroppable, useSensor } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const CARD = { margin: 8, padding: 14, background: "#fff" };

function Card({ id }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  const style = { ...CARD, transform: CSS.Transform.toString(transform), transition };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </div>
  );
}

function Column({ id, cards }) {
  const { setNodeRef } = useDroppable({ id });
  return (
    <div style={{ margin: 8 }}>
      <h3>{id}</h3>
      <SortableContext items={cards} strategy={verticalListSortingStrategy}>
        <div ref={setNodeRef} style={{ width: 200, minHeight: 300, padding: 1, background: "#dde" }}>
          {cards.map((card) => (
            <Card key={card} id={card} />
          ))}
        </div>
      </SortableContext>
    </div>
  );
}

function Board() {
  const [columns, setColumns] = useState({ Todo: ["A1", "B1", "C1", "D1"], Doing: ["A2", "B2"], Done: [], Locked: [] });
  const [lifted, setLifted] = useState();
  const columnOf = (id) => (id in columns ? id : Object.keys(columns).find((name) => columns[name].includes(id)));
  const changeColumn = ({ active, over }) => {
    const [from, to] = [columnOf(active.id), over && columnOf(over.id)];
    if (!to || from === to || to === "Locked") return;
    const at = columns[to].includes(over.id) ? columns[to].indexOf(over.id) : columns[to].length;
    const others = columns[from].filter((card) => card !== active.id);
    setColumns({ ...columns, [from]: others, [to]: columns[to].toSpliced(at, 0, active.id) });
  };
  const reorder = ({ active, over }) => {
    const cards = columns[columnOf(active.id)];
    setLifted(undefined);
    if (!cards.includes(over?.id)) return;
    setColumns({
      ...columns,
      [columnOf(active.id)]: arrayMove(cards, cards.indexOf(active.id), cards.indexOf(over.id)),
    });
  };
  window.state = () => Object.fromEntries(Object.entries(columns).map(([name, cards]) => [name, cards.join()]));
  return (
    <DndContext
      sensors={[useSensor(PointerSensor, { activationConstraint: { distance: 5 } })]}
      collisionDetection={closestCorners}
      onDragStart={({ active }) => setLifted(active.id)}
      onDragOver={changeColumn}
      onDragEnd={reorder}
    >
      <div style={{ display: "flex" }}>
        {Object.entries(columns).map(([id, cards]) => (
          <Column key={id} id={id} cards={cards} />
        ))}
      </div>
      <DragOverlay>{lifted && <div style={{ ...CARD, margin: 0 }}>{lifted}</div>}</DragOverlay>
    </DndContext>
  );
}

flushSync(() => createRoot(document.querySelector("main")).render(<Board />));
