// Deno's own API starts 50 ms sooner than its `node:` modules.
import type { Platform } from "./platform.ts";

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

export function deno(): Platform {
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
    // Its `setTimeout` takes 5 ms to load.
    after(ms, callback) {
      const signal = AbortSignal.timeout(ms);
      signal.addEventListener("abort", callback);
      return () => signal.removeEventListener("abort", callback);
    },
    write: (stream, bytes) => (stream === 1 ? Deno.stdout : Deno.stderr).writeSync(bytes),
    exit: Deno.exit,
  };
}
