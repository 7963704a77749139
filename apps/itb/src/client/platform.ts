/** The little that the thin client needs. Deno's own API starts 50 ms sooner than its `node:` modules. */
export interface Platform {
  args: string[];
  env: Record<string, string | undefined>;
  os: string;
  cwd(): string;
  list(folder: string): string[];
  read(file: string): string;
  /** Sends one message, and passes on what comes back. `onEnd` says whether it had connected. */
  exchange(
    socket: string,
    message: string,
    onText: (text: string) => void,
    onEnd: (connected: boolean) => void,
  ): () => void;
  write(stream: 1 | 2, bytes: Uint8Array): number;
  exit(status: number): never;
}

interface DenoWriter {
  writeSync(bytes: Uint8Array): number;
}

interface DenoConnection {
  read(into: Uint8Array): Promise<number | null>;
  write(bytes: Uint8Array): Promise<number>;
  close(): void;
}

declare const Deno: {
  args: string[];
  env: { toObject(): Record<string, string> };
  build: { os: string };
  stdout: DenoWriter;
  stderr: DenoWriter;
  cwd(): string;
  readDirSync(folder: string): Iterable<{ name: string }>;
  readTextFileSync(file: string): string;
  connect(options: { transport: "unix"; path: string }): Promise<DenoConnection>;
  exit(status: number): never;
};

function deno(): Platform {
  return {
    args: Deno.args,
    env: Deno.env.toObject(),
    os: Deno.build.os,
    cwd: Deno.cwd,
    list: (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name),
    read: Deno.readTextFileSync,
    exchange(path, message, onText, onEnd) {
      let connection: DenoConnection | undefined;
      const talk = async (): Promise<void> => {
        connection = await Deno.connect({ transport: "unix", path });
        let rest = new TextEncoder().encode(message);
        while (rest.length > 0) rest = rest.subarray(await connection.write(rest));
        const [buffer, decoder] = [new Uint8Array(1 << 16), new TextDecoder()];
        for (let size = await connection.read(buffer); size; size = await connection.read(buffer)) {
          onText(decoder.decode(buffer.subarray(0, size), { stream: true }));
        }
      };
      const end = (): void => onEnd(connection !== undefined);
      talk().then(end, end);
      return () => connection?.close();
    },
    write: (stream, bytes) => (stream === 1 ? Deno.stdout : Deno.stderr).writeSync(bytes),
    exit: Deno.exit,
  };
}

function node(): Platform {
  const fs = nodeRequire("node:fs") as typeof import("node:fs");
  return {
    args: process.argv.slice(2),
    env: process.env,
    os: process.platform,
    cwd: process.cwd,
    list: fs.readdirSync,
    read: (file) => fs.readFileSync(file, "utf8"),
    exchange(path, message, onText, onEnd) {
      let connected = false;
      const socket = (nodeRequire("node:net") as typeof import("node:net")).connect(path, () => {
        connected = true;
        socket.write(message);
      });
      socket.on("error", () => {}).on("close", () => onEnd(connected));
      socket.setEncoding("utf8").on("data", onText);
      return () => socket.destroy();
    },
    write: fs.writeSync,
    exit: process.exit,
  };
}

export const platform: Platform = typeof Deno === "undefined" ? node() : deno();
