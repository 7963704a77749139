import { held, refuse } from "@itb/driver/page";

let fetched: Blob | undefined;
let fetching: AbortController | undefined;

export const stopFetching = (): void => fetching?.abort();

/** Fetches as the page would, and keeps the body for `fetchedPart`. Undefined if the page may not read it. */
export async function fetchInPage(url: string): Promise<{ status: number; size: number } | undefined> {
  try {
    fetching = new AbortController();
    const response = await window.fetch(url, { credentials: "same-origin", signal: fetching.signal });
    fetched = await response.blob();
    return { status: response.status, size: fetched.size };
  } catch {
    return undefined;
  }
}

/** In base64. The body is let go of with its last part. */
export function fetchedPart(start: number, end: number): Promise<string> {
  const part = fetched?.slice(start, end) ?? new Blob();
  if (fetched && end >= fetched.size) fetched = undefined;
  return new Promise((resolve, reject) => {
    const file = new FileReader();
    file.onload = () => resolve(String(file.result).split(",")[1] ?? "");
    file.onerror = () => reject(file.error);
    file.readAsDataURL(part);
  });
}

/** Whether a service worker may answer for this address in the server's place. */
export function hasWorkerFor(url: string): boolean {
  return !!navigator.serviceWorker?.controller && url.startsWith("http") && URL.parse(url)?.origin === location.origin;
}

export const releaseBlob = (url: string): void => URL.revokeObjectURL(url);

export const userAgent = (): string => navigator.userAgent;

/** The address that a link, image or video stands for, if it has one. */
export function sourceOf(key: string): string | undefined {
  const element = held(key);
  const media = element.matches("img,video,audio") ? (element as HTMLMediaElement) : undefined;
  if (media)
    return media.currentSrc || refuse("not_actionable", "The target has no source.", "Take its picture with image.");
  if (element.localName === "canvas") return (element as HTMLCanvasElement).toDataURL();
  const link = element.closest<HTMLAnchorElement>("a[href]");
  const isPlaceholder = !link || /^(#|javascript:|$)/i.test(link.getAttribute("href") ?? "");
  return isPlaceholder ? undefined : link.href;
}
