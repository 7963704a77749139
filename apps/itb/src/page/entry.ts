// The page bundle: the transformer and the driver's page code, joined.
import { expose } from "@itb/driver/page";
import * as aiming from "./aiming.ts";
import * as asking from "./asking.ts";
import * as fetching from "./fetching.ts";
import * as locating from "./locating.ts";
import * as login from "./login.ts";
import * as looking from "./looking.ts";
import * as options from "./options.ts";
import * as pictures from "./pictures.ts";
import { endPress, pressLands } from "./pressing.ts";
import * as progress from "./progress.ts";
import { reader } from "./reader.ts";
import * as saving from "./saving.ts";
import * as scrolling from "./scrolling.ts";
import * as sorting from "./sorting.ts";
import * as widgets from "./widgets.ts";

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
