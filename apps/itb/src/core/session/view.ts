import source from "itb:page-script";
import { DriverError, type ElementHandle, type Frame, type PageScript, type Point, type Spot } from "@itb/driver";
import type { Box } from "@itb/transform";
import type { PageApi, PageFunctions } from "../page/bundle.ts";
import type { ForeignFrame } from "../page/document.ts";

const script: PageScript<PageApi> = { name: "app", source };

/** The number of a session's next ref. */
export interface RefCounter {
  next: number;
}

/** An element that a target has named. */
export interface Located {
  view: View;
  key: string;
  id: string;
}

/** One script's reach: the top document or a cross-origin frame, with the same-origin frames in it. */
export class View {
  readonly frame: Frame;
  readonly parent: View | undefined;
  /** Its `iframe` element in the parent, and where that lies. */
  readonly place: ForeignFrame | undefined;
  readonly #refs: RefCounter;
  readonly #reservedIds: string[] | undefined;

  constructor(frame: Frame, refs: RefCounter, within?: { parent: View; place: ForeignFrame; reservedIds: string[] }) {
    this.frame = frame;
    this.#refs = refs;
    this.parent = within?.parent;
    this.place = within?.place;
    this.#reservedIds = within?.reservedIds;
  }

  /** Calls a function of the page bundle, in one round trip. */
  async call<Name extends keyof PageFunctions>(
    name: Name,
    ...args: Parameters<PageFunctions[Name]>
  ): Promise<Awaited<ReturnType<PageFunctions[Name]>>> {
    const refs = this.#refs;
    try {
      const answer = await this.frame.call(
        script,
        "run",
        { nextRef: refs.next, reservedIds: this.#reservedIds },
        name,
        args,
      );
      const { value, nextRef } = answer as { value: Awaited<ReturnType<PageFunctions[Name]>>; nextRef: number };
      refs.next = Math.max(refs.next, nextRef);
      return value;
    } catch (error) {
      if (error instanceof DriverError) {
        refs.next = Math.max(refs.next, Number(error.details.nextRef ?? 0));
        delete error.details.nextRef;
      }
      throw error;
    }
  }

  handle(key: string): ElementHandle {
    return { frame: this.frame, key };
  }

  /** The cross-origin frames directly in it, where they lie now. */
  async children(): Promise<View[]> {
    if (this.frame.tab.frames.size === 1) return [];
    const { frames, ownIds } = await this.call("foreignFrames");
    const reservedIds = [...(this.#reservedIds ?? []), ...ownIds];
    const views: View[] = [];
    for (const place of frames) {
      const frame = await this.frame.frameOf(this.handle(place.key));
      if (frame) views.push(new View(frame, this.#refs, { parent: this, place, reservedIds }));
    }
    return views;
  }

  /** This view, then the cross-origin frames in it at any depth, each found only when it is asked for. */
  async *andBelow(): AsyncGenerator<View> {
    yield this;
    for (const child of await this.children()) yield* child.andBelow();
  }

  /** The same frame after the page has scrolled or moved. */
  async refreshed(): Promise<View> {
    if (!this.parent) return this;
    const siblings = await (await this.parent.refreshed()).children();
    return siblings.find(({ frame }) => frame === this.frame) ?? this;
  }

  toParent({ x, y }: Point): Point {
    const { place } = this;
    return place ? { x: place.x + x * place.scaleX, y: place.y + y * place.scaleY } : { x, y };
  }

  fromParent({ x, y }: Point): Point {
    const { place } = this;
    return place ? { x: (x - place.x) / place.scaleX, y: (y - place.y) / place.scaleY } : { x, y };
  }

  toTop(point: Point): Point {
    return this.parent ? this.parent.toTop(this.toParent(point)) : { x: Math.round(point.x), y: Math.round(point.y) };
  }

  boxToTop({ x, y, width, height }: Box): Box {
    const [corner, far] = [this.toTop({ x, y }), this.toTop({ x: x + width, y: y + height })];
    return { ...corner, width: far.x - corner.x, height: far.y - corner.y };
  }

  spot(point: Point): Spot {
    return { ...this.toTop(point), inner: this.parent && { ...point, frame: this.frame } };
  }
}

/** For a look at a frame that may go away meanwhile, as adverts do. */
export function unlessGone<T>(view: View, look: Promise<T>): Promise<T | undefined> {
  return look.catch((error) => {
    if (view.parent && error.code === "stale") return undefined;
    throw error;
  });
}
