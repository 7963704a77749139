import Checkbox from "@mui/material/Checkbox";
import Chip from "@mui/material/Chip";
import FormControlLabel from "@mui/material/FormControlLabel";
import MenuItem from "@mui/material/MenuItem";
import Slider from "@mui/material/Slider";
import Switch from "@mui/material/Switch";
import Tab from "@mui/material/Tab";
import Tabs from "@mui/material/Tabs";
import TextField from "@mui/material/TextField";
import { DataGrid } from "@mui/x-data-grid";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const ROWS = Array.from({ length: 90 }, (_, id) => ({ id, ship: `Skua ${id}`, tons: id * 3 }));

function Form() {
  const [state, setState] = useState({ seats: 10, paid: false, alerts: true, port: "Lima", tab: 1, chip: true });
  const set = (name, value) => setState({ ...state, [name]: value });
  window.state = () => state;
  return (
    <div style={{ width: 600, padding: 20 }}>
      <Slider aria-label="Seats" value={state.seats} onChange={(_, value) => set("seats", value)} />
      <FormControlLabel
        label="Paid"
        control={<Checkbox checked={state.paid} onChange={(_, on) => set("paid", on)} />}
      />
      <FormControlLabel
        label="Alerts"
        control={<Switch checked={state.alerts} onChange={(_, on) => set("alerts", on)} />}
      />
      <TextField label="Name" defaultValue="Ada" />
      <TextField select label="Port" value={state.port} onChange={({ target }) => set("port", target.value)}>
        <MenuItem value="Oslo">Oslo</MenuItem>
        <MenuItem value="Lima">Lima</MenuItem>
      </TextField>
      {state.chip && <Chip label="Urgent" onClick={() => {}} onDelete={() => set("chip", false)} />}
      <Tabs value={state.tab} onChange={(_, tab) => set("tab", tab)}>
        <Tab label="Cargo" />
        <Tab label="Crew" />
      </Tabs>
      <div style={{ height: 320 }}>
        <DataGrid rows={ROWS} columns={[{ field: "ship" }, { field: "tons" }]} checkboxSelection />
      </div>
    </div>
  );
}

createRoot(document.querySelector("main")).render(<Form />);
