import type { Exchange, Platform } from "./platform.ts";

const overSocket: Exchange = (path, message, onText, onEnd) => {
  let connected = false;
  const socket = (nodeRequire("node:net") as typeof import("node:net")).connect(path, () => {
    connected = true;
    socket.write(message);
  });
  socket.on("error", () => {}).on("close", () => onEnd(connected));
  socket.setEncoding("utf8").on("data", onText);
  return () => socket.destroy();
};

export function node(): Platform {
  const fs = nodeRequire("node:fs") as typeof import("node:fs");
  return {
    args: process.argv.slice(2),
    env: process.env,
    os: process.platform,
    cwd: process.cwd,
    list: fs.readdirSync,
    read: (file) => fs.readFileSync(file, "utf8"),
    pipedInput: () => (fs.fstatSync(0).isCharacterDevice() ? undefined : fs.readFileSync(0, "base64")),
    exchange: overSocket,
    after(ms, callback) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    write: fs.writeSync,
    exit: process.exit,
  };
}
