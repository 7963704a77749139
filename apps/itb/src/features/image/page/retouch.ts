import type { Box } from "@itb/transform";

export interface Retouching {
  /** In the picture's own pixels. */
  marks: (Box & { id: string })[];
  maxSize?: number;
  type: string;
}

const COLOURS = ["#d7191c", "#1a56db", "#0a7d33", "#8e24aa", "#b45309"];
const TAG_HEIGHT = 13;

function drawMark(
  pen: CanvasRenderingContext2D,
  { id, ...box }: Retouching["marks"][number],
  scale: number,
  colour: string,
): void {
  const [x, y] = [box.x * scale, box.y * scale];
  pen.strokeStyle = pen.fillStyle = colour;
  pen.strokeRect(x + 0.5, y + 0.5, box.width * scale - 1, box.height * scale - 1);
  const width = pen.measureText(id).width + 4;
  const [left, top] = [
    Math.max(0, Math.min(x, pen.canvas.width - width)),
    y >= TAG_HEIGHT ? y - TAG_HEIGHT : Math.max(y, 0),
  ];
  pen.fillRect(left, top, width, TAG_HEIGHT);
  pen.fillStyle = "#fff";
  pen.fillText(id, left + 2, top + TAG_HEIGHT - 3);
}

/** Scales and marks a picture, both in base64, on a canvas that never enters the page. */
export async function retouch(png: string, { marks, maxSize, type }: Retouching): Promise<string> {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, (maxSize ?? Number.POSITIVE_INFINITY) / Math.max(picture.width, picture.height));
  const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas") as HTMLCanvasElement;
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  pen.font = "bold 11px sans-serif";
  for (const [index, mark] of marks.entries()) drawMark(pen, mark, scale, COLOURS[index % COLOURS.length] ?? "red");
  return canvas.toDataURL(type).split(",")[1] ?? "";
}
