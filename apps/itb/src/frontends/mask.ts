import { Secrets } from "../core/policy/secrets.ts";
import type { Mask } from "../protocol/log.ts";
import type { Caller } from "../protocol/messages.ts";

/** Outside a session nothing tells which of the caller's secrets were used, so this masks them all. */
export function maskOf(caller: Caller): Mask {
  return (text) => {
    const secrets = new Secrets();
    const names = Object.keys(caller.env).flatMap((name) => /^ITB_SECRET_(.+)(?<!_DOMAINS)$/.exec(name)?.[1] ?? []);
    secrets.expect(names.map((name) => `{{secret:${name}}}`).join(""), caller);
    return secrets.redact(text);
  };
}
