import { Deadline } from "../../core/session/deadline.ts";
import { ItbError } from "../../protocol/errors.ts";
import type { Call } from "../../spec/command.ts";
import type { SharedBrowser } from "./shared-browser.ts";

/** One lease's place among those that may be out. It is free again once it is left, or its browser has ended. */
export interface Place {
  shared?: SharedBrowser;
  leave(): void;
}

/** Lets at most so many leases out at once, in the order in which they were asked for. */
export class LeaseLimit {
  readonly #most: number;
  /** The first `most` are out; the rest wait. */
  #places: Place[] = [];

  constructor(most = Number.POSITIVE_INFINITY) {
    this.#most = most;
  }

  async enter(pool: string, seconds: number, call: Call): Promise<Place> {
    const place: Place = {
      leave: () => {
        this.#places = this.#places.filter((other) => other !== place);
      },
    };
    this.#places.push(place);
    const deadline = new Deadline(seconds, call);
    try {
      for (;;) {
        this.#places = this.#places.filter(({ shared }) => !shared?.isClosing);
        if (this.#places.indexOf(place) < this.#most) return place;
        if (await deadline.pause()) continue;
        const message = `The pool ${pool} had all its ${this.#most} leases out for ${seconds} s.`;
        throw new ItbError("timeout", message, "Stop one of its sessions, or give a longer --lease-timeout.");
      }
    } catch (error) {
      place.leave();
      throw error;
    }
  }
}
