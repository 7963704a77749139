// Loading `node:net` and its streams takes a sixth of a whole call. This uses the handle beneath them, which is no
// public API, and so only on the versions of Node that it is known to fit.
import type { Exchange } from "./platform.ts";

const NEWEST_KNOWN_NODE = 26;

interface Pending {
  oncomplete(status: number): void;
}

interface Pipe {
  onread(chunk: ArrayBuffer | undefined): void;
  connect(request: Pending, path: string): number;
  writeUtf8String(request: Pending, text: string): number;
  readStart(): number;
  close(): void;
}

interface Bindings {
  pipe_wrap: { Pipe: new (type: number) => Pipe; PipeConnectWrap: new () => Pending; constants: { SOCKET: number } };
  stream_wrap: {
    WriteWrap: new () => Pending;
    streamBaseState: Int32Array;
    kReadBytesOrError: number;
    kArrayBufferOffset: number;
  };
}

function exchangeOver(pipes: Bindings["pipe_wrap"], streams: Bindings["stream_wrap"]): Exchange {
  const state = (index: number): number => streams.streamBaseState[index] ?? 0;
  return (path, message, onText, onEnd) => {
    const pipe = new pipes.Pipe(pipes.constants.SOCKET);
    const chunks: Buffer[] = [];
    pipe.onread = (chunk) => {
      const size = state(streams.kReadBytesOrError);
      if (size < 0) onEnd(true);
      if (size <= 0 || !chunk) return;
      const bytes = Buffer.from(chunk, state(streams.kArrayBufferOffset), size);
      chunks.push(bytes);
      // A chunk may end inside a character, but a line never does.
      onText(bytes.at(-1) === 10 ? Buffer.concat(chunks.splice(0)).toString() : "");
    };
    const send = (status: number): void => {
      // A failed write shows as the end of the reading.
      const writing = Object.assign(new streams.WriteWrap(), { oncomplete: () => {} });
      if (status !== 0 || pipe.writeUtf8String(writing, message) !== 0 || pipe.readStart() !== 0) onEnd(status === 0);
    };
    const status = pipe.connect(Object.assign(new pipes.PipeConnectWrap(), { oncomplete: send }), path);
    if (status !== 0) queueMicrotask(() => onEnd(false));
    return () => pipe.close();
  };
}

/** Undefined where it is not known to work, or where Node would warn of it. */
export function barePipe(): Exchange | undefined {
  const { binding, execArgv, env, platform, versions } = process as NodeJS.Process & {
    binding<Name extends keyof Bindings>(name: Name): Bindings[Name];
  };
  const objects = /deprecation|permission/.test(`${execArgv} ${env.NODE_OPTIONS}`) || env.NODE_PENDING_DEPRECATION;
  if (objects || platform === "win32" || versions.bun || Number.parseInt(versions.node, 10) > NEWEST_KNOWN_NODE)
    return undefined;
  return exchangeOver(binding("pipe_wrap"), binding("stream_wrap"));
}
