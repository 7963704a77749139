import { deepActiveElement, is } from "./dom.ts";
import { notify } from "./notices.ts";
import { tick } from "./tick.ts";

/** By media type. */
export type ClipboardItems = Record<string, string>;

let toWrite: ClipboardItems | undefined;

function selected(): ClipboardItems {
  const field = deepActiveElement();
  const own = is(field, "input") || is(field, "textarea") ? field : undefined;
  if (own?.type === "password") return {};
  if (own && own.selectionStart !== own.selectionEnd)
    return { "text/plain": own.value.slice(own.selectionStart ?? 0, own.selectionEnd ?? 0) };
  const selection = field.ownerDocument.getSelection();
  if (!selection?.rangeCount || String(selection) === "") return {};
  const markup = document.implementation.createHTMLDocument("").body;
  markup.append(selection.getRangeAt(0).cloneContents());
  return { "text/plain": String(selection), ...(!own && { "text/html": markup.innerHTML }) };
}

function itemsOf({ defaultPrevented, clipboardData: data }: ClipboardEvent): ClipboardItems {
  if (!defaultPrevented || !data) return selected();
  return Object.fromEntries(data.types.map((type) => [type, data.getData(type)]));
}

function onCopy(event: ClipboardEvent): void {
  if (!event.isTrusted) return;
  if (toWrite) {
    event.stopImmediatePropagation();
    event.preventDefault();
    for (const [type, value] of Object.entries(toWrite)) event.clipboardData?.setData(type, value);
    toWrite = undefined;
    return;
  }
  let items = selected();
  const reading = new AbortController();
  const read = (): void => {
    items = itemsOf(event);
  };
  // After the page's listeners on every node of the path, since any of them may stop the event.
  for (const node of event.composedPath()) node.addEventListener(event.type, read, { signal: reading.signal });
  void tick().then(() => {
    reading.abort();
    if (Object.keys(items).length > 0) notify("copied", "", { items });
  });
}

export function watchCopies(): void {
  window.addEventListener("copy", onCopy, true);
  window.addEventListener("cut", onCopy, true);
}

/** Fills the browser's clipboard, unheard by the page. It needs the user's activation. */
export async function writeClipboard(items: ClipboardItems): Promise<boolean> {
  watchCopies();
  toWrite = items;
  Document.prototype.execCommand.call(document, "copy");
  const isWritten = toWrite === undefined;
  toWrite = undefined;
  if (isWritten) return true;
  // No copy event comes from a password field.
  return navigator.clipboard?.writeText(items["text/plain"] ?? "").then(
    () => true,
    () => false,
  );
}

const CLIPBOARD_EVENT = { bubbles: true, cancelable: true, composed: true };

/** Offers these to what has the focus, as a paste that leaves the real clipboard alone. True if a script took them. */
export function offerPaste(items: ClipboardItems): boolean {
  const clipboardData = new DataTransfer();
  for (const [type, value] of Object.entries(items)) clipboardData.setData(type, value);
  // Firefox makes data of its own, from the last two.
  const init = { ...CLIPBOARD_EVENT, clipboardData, dataType: "text/plain", data: items["text/plain"] };
  return !deepActiveElement().dispatchEvent(new ClipboardEvent("paste", init));
}

/** What a code editor has selected, drawn or not. It is asked as for a copy, which leaves the real clipboard alone. */
export async function copySelected(): Promise<string> {
  await tick();
  const event = new ClipboardEvent("copy", { ...CLIPBOARD_EVENT, clipboardData: new DataTransfer() });
  deepActiveElement().dispatchEvent(event);
  return (itemsOf(event)["text/plain"] ?? "").replace(/\r\n?/g, "\n");
}
