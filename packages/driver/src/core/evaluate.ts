import { Script } from "node:vm";
import type { local } from "webdriver";
import { toPlain } from "../bidi/remote-value.ts";
import { DriverError, lostItsDocument, messageOf } from "../common/error.ts";
import { seconds } from "../common/time.ts";
import { simplify } from "../page/simplify.ts";
import type { Frame } from "./frame.ts";

/** Only parses; nothing runs here. */
function parses(source: string): boolean {
  try {
    return new Script(source) !== undefined;
  } catch {
    return false;
  }
}

/** An expression, else statements whose last one gives the value, else a function's body. */
function asScript(source: string): string {
  const forms = [`(async()=>(${source.replace(/;\s*$/, "")}\n))()`, `{${source}\n}`];
  return forms.find(parses) ?? `(async()=>{${source}\n})()`;
}

function returnedBy(result: local.ScriptEvaluateResult): local.ScriptRemoteValue {
  if (result.type === "success") return result.result;
  throw new DriverError("script_error", `The script threw ${result.exceptionDetails.text}`, "Mend the script.");
}

/** Runs a caller's script in the page's own world, and resolves to its awaited value as JSON data. */
export async function evaluate(frame: Frame, source: string, timeoutMs = 10_000): Promise<unknown> {
  const { tab } = frame;
  const common = { target: { context: frame.id }, awaitPromise: true };
  const late = (): DriverError =>
    new DriverError("timeout", `The script did not finish in ${seconds(timeoutMs)}.`, "Allow more time.", {
      reason: "more_time",
    });
  try {
    const params = { ...common, expression: asScript(source), serializationOptions: { maxObjectDepth: 0 } };
    const value = returnedBy(
      await tab.ask((client) => client.scriptEvaluate({ ...params, resultOwnership: "root" }), timeoutMs, late),
    );
    const handle = "handle" in value ? value.handle : undefined;
    if (!handle) return toPlain(value);
    const call = { ...common, functionDeclaration: String(simplify), arguments: [{ handle }] };
    const plain = await tab.ask((client) => client.scriptCallFunction(call));
    tab.client.scriptDisown({ handles: [handle], target: common.target }).catch(() => {});
    return toPlain(returnedBy(plain));
  } catch (error) {
    // Firefox fails the command itself for an exception whose stack it has not kept.
    const thrown = /unable to build exceptionDetails for exception: (.*)/s.exec(messageOf(error))?.[1];
    if (thrown) throw new DriverError("script_error", `The script threw ${thrown}`, "Mend the script.");
    if (!lostItsDocument(error)) throw error;
    throw new DriverError("script_error", "The page navigated before the script gave its value.", "Take a snapshot.");
  }
}
