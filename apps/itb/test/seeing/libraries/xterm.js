import { Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";

const terminal = new Terminal({ rows: 10, cols: 60 });
terminal.open(document.querySelector("main"));
terminal.write("$ ls -l\r\ntotal \x1b[1m8\x1b[0m\r\n\r\n  \x1b[32mfares.csv\x1b[0m   120 - 45\r\n$ ready");
window.state = () =>
  Array.from({ length: 10 }, (_, row) => terminal.buffer.active.getLine(row).translateToString(true));
