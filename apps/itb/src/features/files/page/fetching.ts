let fetched: Blob | undefined;

/** Fetches as the page would, and keeps the body for `fetchedPart`. Undefined if the page may not read it. */
export async function fetchInPage(url: string): Promise<{ status: number; size: number } | undefined> {
  try {
    const response = await window.fetch(url, { credentials: "same-origin" });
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
export const userAgent = (): string => navigator.userAgent;

/** The files that the document's elements load. */
export function embeddedFiles(): string[] {
  const elements = Document.prototype.querySelectorAll.call(document, "[src], [data], link[href], image[href]");
  const urls = [...elements].flatMap((element) =>
    ["src", "data", "href"].map((name) => URL.parse(element.getAttribute(name) ?? "about:blank", element.baseURI)),
  );
  return urls.flatMap((url) => (url?.protocol === "file:" ? url.href : []));
}
