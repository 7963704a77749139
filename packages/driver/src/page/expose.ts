import { shared } from "./shared.ts";

interface Failure {
  code?: string;
  message: string;
  hint?: string;
  details?: Record<string, unknown>;
}

export interface PageAnswer {
  value?: unknown;
  error?: Failure;
}

/** Ends a page function with an error that reaches the caller with its code. */
export function refuse(code: string, message: string, hint: string, details?: Record<string, unknown>): never {
  throw Object.assign(new Error(message), { code, hint, details });
}

function failed({ code, message, hint, details }: Failure): string {
  return JSON.stringify({ error: { code: typeof code === "string" ? code : undefined, message, hint, details } });
}

/** Makes these functions callable through `Frame.call`. One JSON string each way is far quicker than the protocol's values. */
export function expose(name: string, api: object): void {
  const call = (method: string, args: string): string | Promise<string> => {
    const answer = (value: unknown): string => JSON.stringify({ value });
    try {
      // JSON has turned each undefined argument into null.
      const given = (JSON.parse(args) as unknown[]).map((value) => value ?? undefined);
      const result = Reflect.get(api, method)(...given);
      return result instanceof Promise ? result.then(answer, failed) : answer(result);
    } catch (error) {
      return failed(error as Failure);
    }
  };
  shared(name, () => Object.assign(call, { api }));
}
