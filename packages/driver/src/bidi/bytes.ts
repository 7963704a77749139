import type { local } from "webdriver";

export function bytesOf({ type, value }: local.NetworkBytesValue): Buffer {
  return Buffer.from(value, type === "base64" ? "base64" : "utf8");
}

export function textOf(value: local.NetworkBytesValue): string {
  return value.type === "string" ? value.value : bytesOf(value).toString();
}
