import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);
document.querySelector("main").innerHTML = `<div id="grid" style="height: 400px"></div>`;

const removed = [];
const remover = ({ data }) =>
  Object.assign(document.createElement("button"), { textContent: "Remove", onclick: () => removed.push(data.name) });
const api = createGrid(document.querySelector("#grid"), {
  rowData: Array.from({ length: 50 }, (_, index) => ({
    name: `Boat ${index}`,
    port: `Port ${index}`,
    tons: 100 + index,
  })),
  columnDefs: [
    { field: "name", pinned: "left" },
    { field: "port", editable: true },
    { field: "tons", editable: true },
    { headerName: "Actions", cellRenderer: remover },
  ],
});

window.state = () => ({ rows: api.getGridOption("rowData").slice(0, 5), removed });
