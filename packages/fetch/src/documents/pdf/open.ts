import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { encrypted } from "../common/failures.ts";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** PDF.js needs this for fonts, and Node 20 lacks it. Without it, a page's drawing silently ends at the first text. */
function addTransferToFixedLength(): void {
  if ("transferToFixedLength" in ArrayBuffer.prototype) return;
  function value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  }
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", { value, writable: true, configurable: true });
}

/** Gives PDF.js the predefined encodings of Chinese, Japanese and Korean. They are loaded only if a font names one. */
class BundledCMaps {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const cmaps = kind === "cMapUrl" ? (await import("./cmaps.generated.ts")).cmaps : {};
    const cmap = cmaps[filename];
    if (!cmap) throw new Error(`${filename} is not bundled`);
    return new Uint8Array(Buffer.from(cmap, "base64"));
  }
}

export async function openPdf(bytes: Buffer): Promise<Pdf> {
  addTransferToFixedLength();
  // Pictures are never decoded: that is slow, and they hold no text.
  const options = {
    verbosity: 0,
    maxImageSize: 0,
    cMapPacked: true,
    useWorkerFetch: false,
    BinaryDataFactory: BundledCMaps,
  };
  try {
    return await getDocumentProxy(new Uint8Array(bytes), options);
  } catch (error) {
    throw (error as Error).name === "PasswordException" ? encrypted() : error;
  }
}

export async function operatorNames(): Promise<Map<number, string>> {
  const { OPS } = await getResolvedPDFJS();
  return new Map(Object.entries(OPS).map(([name, number]) => [number as number, name]));
}
