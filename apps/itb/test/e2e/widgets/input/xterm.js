import "@xterm/xterm/css/xterm.css";
import { Terminal } from "@xterm/xterm";

document.querySelector("main").innerHTML = `<div id="shell"></div>`;
const terminal = new Terminal({ rows: 10 });
terminal.open(document.querySelector("#shell"));
terminal.write("ready$ ");

let received = "";
terminal.onData((data) => {
  received += data;
  terminal.write(data.replaceAll("\r", "\r\nready$ "));
});

window.state = () => ({ received });
