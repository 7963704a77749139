import { shared, uniqueId } from "./shared.ts";

/** Something that the page told its user, asked of the browser, or copied. */
export interface Notice {
  id: string;
  kind: "announcement" | "invalid" | "prompt" | "copied" | "download";
  text: string;
  /** The key of a held element. */
  element?: string;
  /** Of a prompt: what the browser would have asked about. */
  type?: string;
  /** Of a download that the page left before its turn. */
  url?: string;
  /** What was copied, by media type. */
  items?: Record<string, string>;
}

const LONGEST_TEXT = 200;
const MOST_UNFETCHED = 50;

const unfetched = (): Notice[] => shared("notices", () => []);

/** Pushed at once, so that it survives a navigation; and kept, so that no answer overtakes it. */
export function notify(
  kind: Notice["kind"],
  text: string,
  more: Pick<Notice, "element" | "type" | "items" | "url"> = {},
): void {
  const notice = {
    id: uniqueId(),
    kind,
    text: [...text.slice(0, 2 * LONGEST_TEXT)].slice(0, LONGEST_TEXT).join(""),
    ...more,
  };
  if (unfetched().push(notice) > MOST_UNFETCHED) unfetched().shift();
  shared<((message: string) => void) | undefined>("send", () => undefined)?.(JSON.stringify(notice));
}

/** For `Tab.hear`. */
export function takeNotices(): Notice[] {
  return unfetched().splice(0);
}
