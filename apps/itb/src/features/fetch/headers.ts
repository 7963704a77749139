import type { HostHeader } from "@itb/fetch";
import type { Secrets } from "../../core/policy/secrets.ts";
import type { Caller } from "../../protocol/messages.ts";
import { usage } from "../../spec/arguments.ts";

const HEADER = /^(?:([^=:\s]+|\[[^\]]+\])=)?([^:]+):(.*)$/s;

/** `[HOST=]NAME:VALUE`, with its placeholders left in. Without a host, it is for the host of the address. */
export function parseHeader(text: string, url: string): Required<HostHeader> & { host: string } {
  const [, host = URL.canParse(url) ? new URL(url).hostname : "", name, value = ""] = HEADER.exec(text) ?? [];
  if (!name) throw usage("--header takes NAME:VALUE, or HOST=NAME:VALUE.", "fetch");
  return { host, name: name.trim(), value: value.trim() };
}

export function withSecrets(header: HostHeader & { host: string }, secrets: Secrets, caller: Caller): HostHeader {
  return { ...header, value: secrets.reveal(header.value, header.host, caller) };
}
