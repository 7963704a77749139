import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";

ModuleRegistry.registerModules([AllCommunityModule]);
const main = document.querySelector("main");
main.style.height = "500px";
const PORTS = ["Oslo", "Lima", "Cork"];
const api = createGrid(main, {
  animateRows: false,
  columnDefs: [{ field: "ship", pinned: "left" }, { field: "port" }, { field: "tons" }, { field: "paid" }],
  rowData: Array.from({ length: 500 }, (_, n) => ({
    ship: `Tern ${n}`,
    port: PORTS[n % 3],
    tons: (n * 37) % 501,
    paid: n % 4 === 0,
  })),
});
window.api = api;
window.state = () => Array.from({ length: 500 }, (_, n) => api.getDisplayedRowAtIndex(n).data);
