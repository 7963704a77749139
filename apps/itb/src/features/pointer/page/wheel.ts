// Whether a turn of the wheel did anything, where no scroll position tells.
import { tick } from "@itb/driver/page";

let watching: { hasMoved: boolean; stop(): void } | undefined;

export function watchWheel(): void {
  watching?.stop();
  const listening = new AbortController();
  const note = (): void => {
    own.hasMoved = true;
    own.stop();
  };
  const observer = new MutationObserver(note);
  const own = {
    hasMoved: false,
    stop(): void {
      listening.abort();
      observer.disconnect();
    },
  };
  watching = own;
  const options = { capture: true, passive: true, signal: listening.signal };
  // What draws on a canvas changes no element, but keeps the wheel from scrolling the page.
  window.addEventListener("wheel", (event) => void tick().then(() => event.defaultPrevented && note()), options);
  window.addEventListener("scroll", note, options);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

export async function wheelHasMoved(): Promise<boolean> {
  await tick();
  return watching?.hasMoved ?? true;
}
