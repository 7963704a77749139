// Where the viewport's words lie, and a picture with some of them painted over. No secret is sent to a page for it.
import type { Box } from "@itb/transform";

export interface TextRun {
  text: string;
  box: Box;
  /** A password field, whose length is not to be seen either. */
  isPassword?: boolean;
}

/** Letters reach beyond their line's box. */
const BLEED_PX = 4;
const JPEG_QUALITY = 0.8;

/** Each text node and field that meets the viewport, in order, through shadow roots and same-origin frames. */
export function textRunsInView(): TextRun[] {
  const runs: TextRun[] = [];
  const read = (root: Document | ShadowRoot, place: (rect: DOMRect) => Box): void => {
    const owner = root.ownerDocument ?? (root as Document);
    const [walker, range] = [
      owner.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT),
      owner.createRange(),
    ];
    const add = (text: string, rect: DOMRect, isPassword?: boolean): void => {
      const box = place(rect);
      const isInView = box.x < innerWidth && box.y < innerHeight && box.x + box.width > 0 && box.y + box.height > 0;
      if (text && isInView && rect.width > 0) runs.push({ text, box, isPassword });
    };
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.nodeType === Node.TEXT_NODE) {
        range.selectNodeContents(node);
        add((node as Text).data, range.getBoundingClientRect());
        continue;
      }
      const element = node as HTMLInputElement;
      const { localName, shadowRoot } = element;
      if (localName === "input" || localName === "textarea")
        add(
          element.value || element.placeholder,
          element.getBoundingClientRect(),
          element.type === "password" && element.value !== "",
        );
      else if (localName === "select")
        add(
          [...(node as HTMLSelectElement).options].map(({ label }) => label).join(" "),
          element.getBoundingClientRect(),
        );
      const inner = /^i?frame$/.test(localName) && (node as HTMLIFrameElement).contentDocument;
      if (shadowRoot) read(shadowRoot, place);
      if (!inner) continue;
      const frame = place(element.getBoundingClientRect());
      const scale = frame.width / (element.offsetWidth || 1);
      const [left, top] = [frame.x + element.clientLeft * scale, frame.y + element.clientTop * scale];
      read(inner, ({ x, y, width, height }) => ({
        x: left + x * scale,
        y: top + y * scale,
        width: width * scale,
        height: height * scale,
      }));
    }
  };
  read(document, ({ x, y, width, height }) => ({ x, y, width, height }));
  return runs;
}

/** A picture of the viewport as a JPEG of at most this width. Both are in base64, and the canvas never enters the page. */
export async function blackOut(source: string, boxes: Box[], mostWidth: number): Promise<string> {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0))]));
  const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas") as HTMLCanvasElement;
  canvas.width = Math.min(mostWidth, picture.width);
  canvas.height = Math.ceil((picture.height * canvas.width) / picture.width);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  pen.scale(canvas.width / innerWidth, canvas.width / innerWidth);
  for (const { x, y, width, height } of boxes)
    pen.fillRect(x - BLEED_PX, y - BLEED_PX, width + 2 * BLEED_PX, height + 2 * BLEED_PX);
  return canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1] ?? "";
}
