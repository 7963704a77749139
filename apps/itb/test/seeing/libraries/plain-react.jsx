import { useState } from "react";
import { createRoot } from "react-dom/client";

const MAIL = [
  ["Ada", "Fares", "9 June"],
  ["Alan", "Crew list", "8 June"],
  ["Ines", "Tides", "2 June"],
  ["Olu", "Dues", "1 June"],
];
const cell = { width: 120 };

function Inbox() {
  const [state, setState] = useState({ opened: null, filter: "All", deleted: [] });
  window.state = () => state;
  const remove = (event, from) => {
    event.stopPropagation();
    setState({ ...state, deleted: [...state.deleted, from] });
  };
  const rows = MAIL.filter(([from]) => !state.deleted.includes(from));
  return (
    <div>
      <div style={{ display: "flex" }}>
        {["All", "Unread", "Flagged"].map((filter) => (
          // biome-ignore lint/a11y: the page is meant to say nothing of what can be clicked
          <div
            key={filter}
            onClick={() => setState({ ...state, filter })}
            style={{ padding: 8, background: filter === state.filter ? "#9cf" : "#eee" }}
          >
            {filter}
          </div>
        ))}
      </div>
      <div>
        {rows.map(([from, subject, date]) => (
          // biome-ignore lint/a11y: as above
          <div key={from} onClick={() => setState({ ...state, opened: from })} style={{ display: "flex" }}>
            <div style={cell}>{from}</div>
            <div style={cell}>{subject}</div>
            <div style={cell}>{date}</div>
            {/* biome-ignore lint/a11y: as above */}
            <div onClick={(event) => remove(event, from)}>×</div>
          </div>
        ))}
      </div>
      <div>
        <span>
          <strong>{rows.length}</strong>
          <span> </span>
          <span>items</span>
          <span> left</span>
        </span>
      </div>
    </div>
  );
}

createRoot(document.querySelector("main")).render(<Inbox />);
