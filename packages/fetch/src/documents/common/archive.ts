import { posix } from "node:path";
import { crc32, inflateRawSync } from "node:zlib";
import { decodeText } from "@itb/markup";
import type { Element } from "domhandler";
import type { Limits } from "../../limits.ts";
import { encrypted, unreadable } from "./failures.ts";
import { type Consumer, parseXml } from "./xml.ts";

interface Entry {
  flags: number;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  headerOffset: number;
}

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const IN_ZIP64 = 0xffffffff;
const SHEET_WEIGHT = 1 / 4;

/** ZIP64 moves the sizes and the offset into an extra field; streaming writers use it for small files too. */
function widen(entry: Entry, extra: Buffer): Entry {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const wide = (["size", "packedSize", "headerOffset"] as const).filter((key) => entry[key] === IN_ZIP64);
    for (const [index, key] of wide.entries()) entry[key] = Number(extra.readBigUInt64LE(at + 4 + 8 * index));
  }
  return entry;
}

function readDirectory(bytes: Buffer): Map<string, Entry> {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw unreadable("its ZIP archive is cut short");
  let at = bytes.readUInt32LE(end + 16);
  if (at === IN_ZIP64) at = Number(bytes.readBigUInt64LE(Number(bytes.readBigUInt64LE(end - 12)) + 48));
  const entries = new Map<string, Entry>();
  while (bytes.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const [short, long] = [
      (offset: number): number => bytes.readUInt16LE(at + offset),
      (offset: number): number => bytes.readUInt32LE(at + offset),
    ];
    const entry = {
      flags: short(8),
      method: short(10),
      checksum: long(16),
      packedSize: long(20),
      size: long(24),
      headerOffset: long(42),
    };
    const nameEnd = at + 46 + short(28);
    const extraEnd = nameEnd + short(30);
    entries.set(
      bytes.toString("utf8", at + 46, nameEnd).replaceAll("\\", "/"),
      widen(entry, bytes.subarray(nameEnd, extraEnd)),
    );
    at = extraEnd + short(32);
  }
  return entries;
}

/**
 * The parts of a zipped document. Only those that are read are unpacked, and together they must fit the limit.
 * ZIP libraries trust the size that an archive states; here a part that outgrows it is stopped at once.
 */
export class Archive {
  readonly #bytes: Buffer;
  readonly #entries: Map<string, Entry>;
  readonly #limits: Limits;
  #unpacked = 0;

  constructor(bytes: Buffer, limits: Limits) {
    this.#bytes = bytes;
    this.#entries = readDirectory(bytes);
    this.#limits = limits;
  }

  get names(): string[] {
    return [...this.#entries.keys()];
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  /** `weight` is the share of its size that counts toward the limit. */
  bytes(name: string, weight = 1): Buffer {
    const entry = this.#entries.get(name);
    if (!entry) throw unreadable(`its part ${name} is missing`);
    if (entry.flags & 1) throw encrypted();
    this.#limits.checkTime();
    const header = this.#bytes.subarray(entry.headerOffset);
    const packed = header
      .subarray(30 + header.readUInt16LE(26) + header.readUInt16LE(28))
      .subarray(0, entry.packedSize);
    const bytes = entry.method === 0 ? packed : this.#inflate(packed, weight);
    this.#unpacked += bytes.length * weight;
    this.#limits.checkSize(this.#unpacked, "The unpacked document");
    if (crc32(bytes) !== entry.checksum) throw unreadable(`its part ${name} does not match its checksum`);
    return bytes;
  }

  text(name: string): string {
    return decodeText(this.bytes(name), "");
  }

  xml(name: string, consume?: Consumer): Element {
    return parseXml(this.text(name), name, consume);
  }

  /** A part whose rows are consumed one by one. It is mostly markup and is never held whole, so it may be larger. */
  sheetXml(name: string, consume: Consumer): Element {
    return parseXml(decodeText(this.bytes(name, SHEET_WEIGHT), ""), name, consume);
  }

  optionalXml(name: string | undefined): Element | undefined {
    return name !== undefined && this.has(name) ? this.xml(name) : undefined;
  }

  #inflate(packed: Buffer, weight: number): Buffer {
    try {
      return inflateRawSync(packed, {
        maxOutputLength: Math.min(Math.max(1, Math.ceil((this.#limits.maxBytes - this.#unpacked) / weight)), 2 ** 31),
      });
    } catch (error) {
      if (error instanceof RangeError) this.#limits.checkSize(Number.POSITIVE_INFINITY, "The unpacked document");
      throw error;
    }
  }
}

/** The name of the part that `reference`, found in the part `from`, points at. */
export function resolvePart(from: string, reference: string): string {
  const path = reference.replace(/#.*/, "").replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  return posix.resolve("/", posix.dirname(from), path).slice(1);
}
