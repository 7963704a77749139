// The page bundle: the transformer and the driver's page code, joined.
import { expose } from "@itb/driver/page";
import { reader } from "./core/page/reader.ts";
import * as looking from "./core/snapshot/page/capture.ts";
import * as aiming from "./core/targets/page/aiming.ts";
import * as locating from "./core/targets/page/locating.ts";
import { endPress, pressLands } from "./core/targets/page/pressing.ts";
import * as scrolling from "./core/targets/page/scrolling.ts";
import * as widgets from "./core/targets/page/widgets.ts";
import * as fetching from "./features/files/page/fetching.ts";
import * as options from "./features/forms/page/options.ts";
import * as pictures from "./features/image/page/retouch.ts";
import * as asking from "./features/person/page/asking.ts";
import * as login from "./features/person/page/login.ts";
import * as sorting from "./features/pointer/page/sorting.ts";
import * as saving from "./features/snapshot/page/save.ts";
import * as progress from "./features/state/page/form-state.ts";

const functions = {
  ...aiming,
  ...asking,
  ...login,
  ...progress,
  ...fetching,
  ...locating,
  ...looking,
  ...pictures,
  ...saving,
  ...scrolling,
  ...sorting,
  ...options,
  ...widgets,
  endPress,
  pressLands,
};

export type PageFunctions = typeof functions;

/** Refs are counted by the session, so that no two documents give out the same one. */
export interface RefState {
  nextRef: number;
  reservedIds?: string[];
}

const api = {
  run(refs: RefState, name: keyof PageFunctions, args: unknown[]): unknown {
    reader.nextRef = Math.max(reader.nextRef, refs.nextRef);
    if (refs.reservedIds) reader.reservedIds = new Set(refs.reservedIds);
    const answer = (value: unknown): object => ({ value, nextRef: reader.nextRef });
    const fail = (error: Error & { details?: object }): never => {
      throw Object.assign(error, { details: { ...error.details, nextRef: reader.nextRef } });
    };
    try {
      const result = Reflect.apply(
        functions[name],
        undefined,
        args.map((value) => value ?? undefined),
      );
      return result instanceof Promise ? result.then(answer, fail) : answer(result);
    } catch (error) {
      return fail(error as Error);
    }
  },
};

export type PageApi = typeof api;

expose("app", api);
