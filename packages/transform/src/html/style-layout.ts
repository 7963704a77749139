import { type PageStyles, SCREEN } from "@itb/markup";
import type { Layout, PageState } from "../layout/index.ts";
import { initialControlState } from "./state/control-state.ts";

/** The layout of a page that nothing has laid out: it knows styles, and no geometry. */
export class StyleLayout implements Layout {
  readonly #styles: PageStyles;

  constructor(styles: PageStyles) {
    this.#styles = styles;
  }

  page(document: Document): PageState {
    const { url = "", baseUrl = "", title = "" } = this.#styles.documents.get(document) ?? {};
    return {
      url,
      baseUrl,
      title,
      ...SCREEN,
      scrollX: 0,
      scrollY: 0,
      contentWidth: SCREEN.width,
      contentHeight: SCREEN.height,
    };
  }

  style(element: Element, property: string, pseudo?: string): string {
    return this.#styles.style(element, property, pseudo);
  }

  pointsOnHover(element: Element): boolean {
    return this.style(element, "cursor", ":hover") === "pointer" && this.style(element, "cursor") !== "pointer";
  }

  control = initialControlState;

  focus(): Record<string, never> {
    return {};
  }

  frameDocument(frame: Element): Document | undefined {
    return this.#styles.frames.get(frame);
  }
}
