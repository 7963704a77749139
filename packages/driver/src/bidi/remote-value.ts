import type { local } from "webdriver";

/** The nearest JSON value. What has none, such as a function, becomes its type in brackets. */
export function toPlain(remote: local.ScriptRemoteValue): unknown {
  switch (remote.type) {
    case "undefined":
    case "null":
      return null;
    case "number":
      // NaN and the infinities come as strings, and JSON has nothing better for them.
      return remote.value === "-0" ? 0 : remote.value;
    case "string":
    case "boolean":
    case "bigint":
    case "date":
      return remote.value;
    case "array":
    case "set":
      return remote.value?.map(toPlain) ?? `[${remote.type}]`;
    case "object":
    case "map": {
      const pairs = remote.value as [string | local.ScriptRemoteValue, local.ScriptRemoteValue][] | undefined;
      const plain = pairs?.map(([key, value]) => [
        typeof key === "string" ? key : String(toPlain(key)),
        toPlain(value),
      ]);
      return plain ? Object.fromEntries(plain) : `[${remote.type}]`;
    }
    default:
      return `[${remote.type}]`;
  }
}
