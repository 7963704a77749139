import { isInherited } from "@itb/markup";
import type { ControlState, FocusState, Geometry, Layout, PageState, Pseudo } from "../../layout/index.ts";
import { damaged } from "../../saved/envelope.ts";
import { initialControlState } from "../state/control-state.ts";
import { RecordedGeometry } from "./recorded-geometry.ts";
import type { Replay } from "./replay.ts";

/** Answers from a recording. What was not recorded is estimated, inherited or initial, and never an error. */
export class RecordedLayout implements Layout {
  readonly geometry: Geometry;
  readonly #replay: Replay;
  #nextRef: number;

  constructor(replay: Replay) {
    this.#replay = replay;
    this.#nextRef = replay.recording.nextRef;
    this.geometry = new RecordedGeometry(replay, this);
  }

  page(document: Document): PageState {
    const page = this.#replay.documents.get(document)?.page;
    if (!page) throw damaged("a document has no viewport");
    return page;
  }

  #recorded(element: Element, property: string, pseudo?: Pseudo): string | undefined {
    for (const place of this.#replay.elements.get(element)?.style?.[pseudo ?? "self"] ?? []) {
      const value = this.#replay.recording.styles[place]?.[property];
      if (typeof value === "string") return value;
    }
    return undefined;
  }

  style(element: Element, property: string, pseudo?: Pseudo): string {
    let value = this.#recorded(element, property, pseudo);
    if (!isInherited(property)) return value ?? "";
    for (let at: Node | null = element; at && value === undefined; at = at.parentNode ?? (at as ShadowRoot).host) {
      value = this.#recorded(at as Element, property);
    }
    return value ?? "";
  }

  pointsOnHover(element: Element): boolean {
    return this.#replay.elements.get(element)?.pointsOnHover === true;
  }

  listensFor(element: Element): "click" | "press" | undefined {
    return this.#replay.elements.get(element)?.listensFor;
  }

  control(element: Element): ControlState {
    return this.#replay.elements.get(element)?.control ?? initialControlState(element);
  }

  focus(document: Document): FocusState {
    const focus = this.#replay.documents.get(document)?.focus;
    return { ...focus, element: this.#replay.elementAt(focus?.element) };
  }

  frameDocument(frame: Element): Document | undefined {
    return this.#replay.frames.get(frame);
  }

  /** An element that had no id in its session gets a ref that the session had not used. */
  id(element: Element): string {
    const record = this.#replay.elements.get(element) ?? { id: undefined };
    record.id ??= `e${this.#nextRef++}`;
    return record.id;
  }
}
