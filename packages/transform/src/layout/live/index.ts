import { boundsOf, imageOf } from "../../dom/image-maps.ts";
import { get } from "../../dom/nodes.ts";
import type { ControlState, FocusState, Geometry, Layout, Metrics, PageState, Pseudo, Rect } from "../layout.ts";
import { Canvases } from "./ink.ts";
import { Pictures } from "./opacity.ts";
import { controlState, focusState, frameDocument } from "./state.ts";
import { Survey } from "./survey.ts";

/** The answers of the browser that this code runs in. Make a new one for each snapshot. */
export function liveLayout(document: Document): Layout {
  return new LiveLayout(document).asLayout();
}

const plain = ({ left, top, right, bottom }: DOMRectReadOnly): Rect => ({ left, top, right, bottom });

function plainList(list: DOMRectList): Rect[] {
  const rects: Rect[] = [];
  for (let index = 0, count = list.length; index < count; index++) rects.push(plain(list[index] as DOMRect));
  return rects;
}

export class LiveLayout {
  private readonly view: Window;
  private readonly surveys = new Map<Document, Survey>();
  private readonly styles = new Map<Element, CSSStyleDeclaration>();
  private readonly rects = new Map<Element, Rect>();
  private readonly pictures = new Pictures();
  private readonly canvases = new Canvases();
  private readonly ranges = new Map<Document, Range>();
  /** What was asked about last, since questions come in runs. */
  private element: Element | undefined;
  private pseudo: Pseudo | undefined;
  private computed: CSSStyleDeclaration | undefined;

  constructor(document: Document) {
    this.view = get(document, "defaultView") ?? window;
  }

  /** A plain object of functions, which a recorder can wrap one by one. */
  asLayout(): Layout {
    const geometry: Geometry = {
      rect: (element) => this.rect(element),
      fragments: (element) => plainList(get(element, "getClientRects").call(element)),
      textRects: (text, start, end) => this.textRects(text, start, end),
      metrics: metricsOf,
      overflow: (element) => ({ width: get(element, "scrollWidth"), height: get(element, "scrollHeight") }),
      elementAt,
      topLayer: (document) => this.survey(document).topLayer(),
      strays: (document, area) => {
        const view = get(document, "defaultView");
        const viewport = { left: 0, top: 0, right: view?.innerWidth ?? 0, bottom: view?.innerHeight ?? 0 };
        return this.survey(document).outOfFlow(area ?? viewport, geometry.rect);
      },
      isOpaque: (media, part) => this.pictures.isOpaque(media, part),
      hasInk: (canvas, part) => this.canvases.hasInk(canvas, part),
    };
    return {
      page: pageOf,
      style: this.style.bind(this),
      pointsOnHover: (element) => this.surveyAround(element).rulesFor(element).of("hoverPointers").matches(element),
      control: (element): ControlState => controlState(element),
      focus: (document): FocusState => focusState(document),
      frameDocument,
      geometry,
    };
  }

  survey(document: Document): Survey {
    let survey = this.surveys.get(document);
    if (!survey) {
      survey = new Survey(document);
      this.surveys.set(document, survey);
    }
    return survey;
  }

  private surveyAround(element: Element): Survey {
    return this.survey(get(element, "ownerDocument"));
  }

  private rect(element: Element): Rect {
    let rect = this.rects.get(element);
    if (!rect) {
      rect =
        element.localName === "area"
          ? this.rectOfArea(element)
          : plain(Element.prototype.getBoundingClientRect.call(element));
      this.rects.set(element, rect);
    }
    return rect;
  }

  /** Browsers give an area of an image map no box. */
  private rectOfArea(area: Element): Rect {
    const image = imageOf(area);
    if (!image) return { left: 0, top: 0, right: 0, bottom: 0 };
    const box = this.rect(image);
    const [x, y] = [box.left + image.clientLeft, box.top + image.clientTop];
    const [left, top, right, bottom] = boundsOf(area, image.clientWidth, image.clientHeight);
    return { left: x + left, top: y + top, right: x + right, bottom: y + bottom };
  }

  private style(element: Element, property: string, pseudo?: Pseudo): string {
    if (this.element !== element || this.pseudo !== pseudo) {
      if (pseudo && property === "content" && !this.surveyAround(element).mayGenerate(element, pseudo)) return "";
      let style = pseudo ? undefined : this.styles.get(element);
      if (!style) {
        style = this.view.getComputedStyle(element, pseudo);
        if (!pseudo) this.styles.set(element, style);
      }
      this.element = element;
      this.pseudo = pseudo;
      this.computed = style;
    }
    return this.computed?.getPropertyValue(property) ?? "";
  }

  private textRects(text: Text, start?: number, end?: number): Rect[] {
    const document = text.ownerDocument;
    // The browser updates every range at each change of the DOM, so there is only one.
    const range = this.ranges.get(document) ?? get(document, "createRange").call(document);
    this.ranges.set(document, range);
    range.selectNodeContents(text);
    if (start !== undefined && end !== undefined) {
      range.setStart(text, start);
      range.setEnd(text, end);
    }
    return plainList(range.getClientRects());
  }
}

function pageOf(document: Document): PageState {
  const view = get(document, "defaultView");
  const scroller = get(document, "scrollingElement") ?? get(document, "documentElement");
  return {
    url: get(document, "URL"),
    baseUrl: get(document, "baseURI"),
    title: get(document, "title"),
    width: view?.innerWidth ?? 0,
    height: view?.innerHeight ?? 0,
    scrollX: view?.scrollX ?? 0,
    scrollY: view?.scrollY ?? 0,
    contentWidth: scroller?.scrollWidth ?? 0,
    contentHeight: scroller?.scrollHeight ?? 0,
  };
}

function metricsOf(element: Element): Metrics {
  const read = (name: keyof Metrics): number => get(element as HTMLElement, name) ?? 0;
  return {
    offsetWidth: read("offsetWidth"),
    offsetHeight: read("offsetHeight"),
    clientLeft: read("clientLeft"),
    clientTop: read("clientTop"),
    clientWidth: read("clientWidth"),
    clientHeight: read("clientHeight"),
    scrollLeft: read("scrollLeft"),
    scrollTop: read("scrollTop"),
    scrollWidth: read("scrollWidth"),
    scrollHeight: read("scrollHeight"),
  };
}

export function elementAt(document: Document, x: number, y: number): Element | undefined {
  let hit = get(document, "elementFromPoint").call(document, x, y);
  for (let root = hit && get(hit, "shadowRoot"); hit && root; root = get(hit, "shadowRoot")) {
    const inner: Element | null = root.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit ?? undefined;
}
