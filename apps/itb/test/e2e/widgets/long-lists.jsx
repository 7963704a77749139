// Grids and lists that draw only some of their rows. `show(kind, options)` draws one; `data` is what it was given.
import { DataGrid } from "@mui/x-data-grid";
import { AllCommunityModule, createGrid, ModuleRegistry } from "ag-grid-community";
import { Table } from "antd";
import { createRoot } from "react-dom/client";
import { Virtuoso } from "react-virtuoso";
import { List } from "react-window";

ModuleRegistry.registerModules([AllCommunityModule]);

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
// Rows 15 to 44 are all the same, which is more than fit into the box.
const cell = (row, column) => (row >= 15 && row < 45 ? `same ${column}` : `r${row}c${column}`);

const Line = ({ index, style, ariaAttributes }) => (
  <div {...ariaAttributes} style={{ ...style, display: "flex", gap: 20 }}>
    <span>{data[index][0]}</span>
    <span>{data[index][1]}</span>
  </div>
);

const REACT = {
  window: () => (
    <List rowComponent={Line} rowCount={data.length} rowHeight={30} rowProps={{}} style={{ height: 400 }} />
  ),
  virtuoso: ({ ownBox = true }) => (
    <Virtuoso
      useWindowScroll={!ownBox}
      style={ownBox ? { height: 400 } : {}}
      data={data}
      itemContent={(index, [title, text]) => (
        <article style={{ paddingBottom: (index % 5) * 15 }}>
          <b>{title}</b>
          <div>{text}</div>
        </article>
      )}
    />
  ),
  mui: (_, names, records) => (
    <div style={{ height: 500 }}>
      <DataGrid rows={records} columns={names.map((field) => ({ field, width: 150 }))} />
    </div>
  ),
  antd: (options, names, records) => (
    <Table
      rowKey="id"
      dataSource={records}
      columns={names.map((title) => ({ title, dataIndex: title, width: 150 }))}
      {...options}
    />
  ),
};

window.show = (kind, { rows, columns = 2, ...options }) => {
  window.data = range(rows, (row) => range(columns, (column) => cell(row, column)));
  const names = range(columns, (column) => `Head${column}`);
  const records = data.map((row, id) => ({
    id,
    ...Object.fromEntries(names.map((name, column) => [name, row[column]])),
  }));
  const main = document.querySelector("main");
  if (kind !== "ag") return createRoot(main).render(REACT[kind](options, names, records));
  main.style.height = "600px";
  const columnDefs = names.map((field, column) => ({ field, headerName: field, width: 150, pinned: column === 0 }));
  createGrid(main, { columnDefs, rowData: records, ...options });
};
