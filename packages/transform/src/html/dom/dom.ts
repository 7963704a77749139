export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export interface Attribute {
  name: string;
  value: string;
}

/** Makes the nodes of one kind of DOM. */
export interface Dom {
  createDocument(): Document;
  /** The attributes' names must differ. */
  createElement(document: Document, name: string, isSvg: boolean, attributes: Attribute[]): Element;
}
