import { expose } from "@itb/driver/page";
import { reader } from "./reader.ts";

/** The functions of the page bundle. `page-entry.ts` fills this in, so that the core need not know the features. */
// biome-ignore lint/suspicious/noEmptyInterface: it is augmented
export interface PageFunctions {}

/** Refs are counted by the session, so that no two documents give out the same one. */
interface RefState {
  nextRef: number;
  reservedIds?: string[];
}

export interface PageApi {
  run(refs: RefState, name: keyof PageFunctions, args: unknown[]): unknown;
}

/** Makes these functions callable through `View.call`. */
export function serve(functions: PageFunctions): void {
  const run: PageApi["run"] = (refs, name, args) => {
    reader.nextRef = Math.max(reader.nextRef, refs.nextRef);
    if (refs.reservedIds) reader.reservedIds = new Set(refs.reservedIds);
    const answer = (value: unknown): object => ({ value, nextRef: reader.nextRef });
    const fail = (error: Error & { details?: object }): never => {
      throw Object.assign(error, { details: { ...error.details, nextRef: reader.nextRef } });
    };
    try {
      const given = args.map((value) => value ?? undefined);
      const result: unknown = Reflect.apply(functions[name], undefined, given);
      return result instanceof Promise ? result.then(answer, fail) : answer(result);
    } catch (error) {
      return fail(error as Error);
    }
  };
  expose("app", { run });
}
