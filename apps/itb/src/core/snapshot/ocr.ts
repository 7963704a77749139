// The words in canvases and pictures, as Tesseract reads them from what the tab shows.
import { execFile } from "node:child_process";
import { type Tab, takePicture } from "@itb/driver";
import type { Box, Snapshot, SnapshotNode } from "@itb/transform";
import { ItbError } from "../../protocol/errors.ts";
import type { Call } from "../../spec/command.ts";
import { nodesOf } from "./nodes.ts";

const MOST_PICTURES = 12;
const TIME_LIMIT_MS = 60_000;
/** Tesseract wants letters some 30 pixels high, and a chart's are 12. */
const SCALE = 3;
const LEAST_CONFIDENCE = 55;

interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

function runTesseract(args: string[], input: Buffer | undefined, { env, signal }: Call): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = {
      env: { ...env, PATH: env.PATH ?? process.env.PATH, OMP_THREAD_LIMIT: "1" },
      signal,
      timeout: TIME_LIMIT_MS,
      maxBuffer: 2 ** 26,
    };
    const child = execFile("tesseract", args, options, (error, output, log) => {
      if (!error) resolve(output);
      else if (signal.aborted) reject(signal.reason);
      else if (error.killed)
        reject(new ItbError("timeout", "Tesseract took over a minute.", "Read one picture, with --within."));
      else {
        const cause =
          error.code === "ENOENT"
            ? "Tesseract is not installed, and --ocr needs it."
            : `Tesseract failed: ${log.trim().slice(0, 300)}`;
        const hint =
          "Install it with `apt install tesseract-ocr`, `brew install tesseract` or `winget install tesseract`, and have it on the PATH.";
        reject(new ItbError("unsupported", cause, hint));
      }
    });
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** An enlarged grey picture, dark on light, as a PGM file. */
function enlarged({ width, height, data }: Pixels): Buffer {
  const grey = Float32Array.from(
    { length: width * height },
    (_, at) => 0.3 * (data[at * 4] ?? 0) + 0.59 * (data[at * 4 + 1] ?? 0) + 0.11 * (data[at * 4 + 2] ?? 0),
  );
  const isDark = grey.reduce((sum, value) => sum + value, 0) < grey.length * 110;
  const at = (x: number, y: number): number => grey[Math.min(height - 1, y) * width + Math.min(width - 1, x)] ?? 0;
  const pixels = Buffer.alloc(width * height * SCALE ** 2);
  for (let index = 0; index < pixels.length; index++) {
    const x = Math.max(0, ((index % (width * SCALE)) + 0.5) / SCALE - 0.5);
    const y = Math.max(0, (Math.floor(index / (width * SCALE)) + 0.5) / SCALE - 0.5);
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const row = (line: number): number => at(left, line) + (at(left + 1, line) - at(left, line)) * (x - left);
    const value = row(top) + (row(top + 1) - row(top)) * (y - top);
    pixels[index] = isDark ? 255 - value : value;
  }
  return Buffer.concat([Buffer.from(`P5 ${width * SCALE} ${height * SCALE} 255\n`), pixels]);
}

const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** A `text` for each line of Tesseract's table of words, without those that are the page's own text over the picture. */
function linesIn(table: string, area: Box, scale: number, written: Box[]): SnapshotNode[] {
  const lines = new Map<string, (Box & { word: string })[]>();
  for (const row of table.split("\n").slice(1)) {
    const fields = row.split("\t");
    const [x = 0, y = 0, width = 0, height = 0] = fields.slice(6, 10).map((value) => Number(value) / scale);
    const word = { word: fields[11]?.trim() ?? "", x: area.x + x, y: area.y + y, width, height };
    if (!(Number(fields[10]) >= LEAST_CONFIDENCE) || !/[\p{L}\p{N}]/u.test(word.word)) continue;
    if (written.some((box) => holds(box, word.x + width / 2, word.y + height / 2))) continue;
    const line = fields.slice(2, 5).join();
    lines.set(line, [...(lines.get(line) ?? []), word]);
  }
  return [...lines.values()].map((words) => {
    const [x, y] = [Math.min(...words.map((word) => word.x)), Math.min(...words.map((word) => word.y))];
    const [right, bottom] = [
      Math.max(...words.map((word) => word.x + word.width)),
      Math.max(...words.map((word) => word.y + word.height)),
    ];
    const box = { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
    const block: SnapshotNode = { tag: "block", attributes: {}, children: [words.map(({ word }) => word).join(" ")] };
    return { tag: "text", attributes: { ocr: true }, box, children: [block] };
  });
}

/** Puts the words of the largest canvases and pictures in view into their nodes. */
export async function addPictureText(tab: Tab, tree: Snapshot, call: Call): Promise<void> {
  const { width, height, scroll_x, scroll_y } = tree.attributes;
  const inView = (box: Box): Box => {
    const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
    return {
      x,
      y,
      width: Math.min(Number(width), box.x + box.width) - x,
      height: Math.min(Number(height), box.y + box.height) - y,
    };
  };
  const nodes = [...nodesOf(tree)];
  const pictures = nodes
    .flatMap((node) =>
      /^(canvas|img|video)$/.test(node.tag) && node.box && node.children.length === 0
        ? { node, area: inView(node.box) }
        : [],
    )
    .filter(({ area }) => area.width >= 40 && area.height >= 14)
    .sort((a, b) => b.area.width * b.area.height - a.area.width * a.area.height)
    .slice(0, MOST_PICTURES);
  if (pictures.length === 0) await runTesseract(["--version"], undefined, call);
  const { PNG } = await import("pngjs");
  for (const { node, area } of pictures) {
    const png = await takePicture(tab, {
      area: { ...area, x: area.x + Number(scroll_x), y: area.y + Number(scroll_y) },
    });
    const pixels = PNG.sync.read(Buffer.from(png));
    const table = await runTesseract(["stdin", "stdout", "--psm", "11", "--dpi", "300", "tsv"], enlarged(pixels), call);
    const isOver = (other: SnapshotNode): boolean =>
      /^(text|interactive|dialog)$/.test(other.tag) && ![...nodesOf(other)].includes(node);
    const written = nodes.flatMap((other) => (other.box && isOver(other) ? other.box : []));
    node.children = linesIn(table, area, (pixels.width * SCALE) / area.width, written);
    delete node.attributes.unread;
  }
}
