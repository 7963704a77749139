import type { Call } from "../declaration/command.ts";
import type { Host } from "./host.ts";
import type { OpenOptions } from "./open-options.ts";

export type Operation = (host: Host, params: never, call: Call) => Promise<object>;

/** What a host does outside any session's queue. */
export const operations = {
  async open(host: Host, options: OpenOptions, call: Call): Promise<object> {
    const report = await host.open(options, call);
    const stop = (): void => {
      const hosted = host.sessions.get(report.session_id);
      if (hosted) void host.stop(hosted);
    };
    // A caller that has hung up never learns the session's id.
    if (call.signal.aborted) stop();
    else if (options.tied) call.signal.addEventListener("abort", stop);
    return report;
  },

  async stop(host: Host, { session }: { session: string }, call: Call): Promise<object> {
    return { last: await host.stop(host.find(session, call)) };
  },

  /** The address is never written to disk, for it may hold a secret. */
  async status(host: Host, { session: id }: { session: string }, call: Call): Promise<object> {
    const { session } = host.find(id, call);
    return { url: session.secrets.redact(session.tabs.active?.url ?? "about:blank") };
  },
} satisfies Record<string, Operation>;
