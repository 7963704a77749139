import Autocomplete from "@mui/material/Autocomplete";
import Dialog from "@mui/material/Dialog";
import MenuItem from "@mui/material/MenuItem";
import Slider from "@mui/material/Slider";
import TextField from "@mui/material/TextField";
import { useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const TREES = ["Alder", "Ash", "Birch", "Oak"];
const items = TREES.map((tree) => (
  <MenuItem key={tree} value={tree}>
    {tree}
  </MenuItem>
));

function Sheet() {
  const [values, setValues] = useState({ seats: 10, hull: "", decks: [], mast: null, open: true });
  const set = (changed) => setValues((old) => ({ ...old, ...changed }));
  window.state = () => values;
  return (
    <Dialog open={values.open} onClose={() => set({ open: false })}>
      <div style={{ display: "grid", gap: 20, padding: 30, width: 300 }}>
        <Slider aria-label="Seats" step={5} value={values.seats} onChange={(_, seats) => set({ seats })} />
        <TextField select label="Hull" value={values.hull} onChange={({ target }) => set({ hull: target.value })}>
          {items}
        </TextField>
        <TextField
          select
          label="Decks"
          slotProps={{ select: { multiple: true } }}
          value={values.decks}
          onChange={({ target }) => set({ decks: target.value })}
        >
          {items}
        </TextField>
        <Autocomplete
          options={TREES}
          onChange={(_, mast) => set({ mast })}
          renderInput={(params) => <TextField {...params} label="Mast" />}
        />
      </div>
    </Dialog>
  );
}

flushSync(() => createRoot(document.querySelector("main")).render(<Sheet />));
