// Each function is sent to the page on its own, so it may use nothing outside itself.

export type StorageArea = "localStorage" | "sessionStorage";

/** As JSON, which keeps lone surrogates. Empty unless the document is of this origin. */
export function readStorage(area: StorageArea, origin: string): string {
  if (location.origin !== origin) return "";
  const storage = window[area];
  const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "").sort();
  return JSON.stringify(names.map((name) => ({ name, value: storage.getItem(name) })));
}

/** Answers why it could not, or "". */
export function writeStorage(area: StorageArea, origin: string, items: string, onlyIfEmpty = false): string {
  if (location.origin !== origin) return `the browser went to ${location.origin} instead`;
  try {
    if (onlyIfEmpty && window[area].length > 0) return "";
    for (const { name, value } of JSON.parse(items)) window[area].setItem(name, value);
    return "";
  } catch (error) {
    return String(error);
  }
}
