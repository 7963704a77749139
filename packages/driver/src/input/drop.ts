import { stat } from "node:fs/promises";
import { DriverError } from "../common/error.ts";
import { sleep } from "../common/time.ts";
import type { Frame } from "../core/frame.ts";
import { driverScript } from "../core/page-script.ts";
import type { ElementHandle, Point, Spot } from "../core/types.ts";
import { callWithFiles, sendFiles } from "./files.ts";
import { DEBOUNCE_MS, unlessDialog } from "./perform.ts";

const COPY = 1;
/** For a page that takes drops anywhere to show that it has one. */
const LOOKS_MS = [0, 50, 200, 750];

/** The events of a drop, for a browser that cannot be asked for real ones. It runs in the page's own world. */
async function sendDrop(files: File[], _: null, zone: Element): Promise<void> {
  const { x, y, width, height } = zone.getBoundingClientRect();
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const [clientX, clientY] = [x + width / 2, y + height / 2];
  const isTaken = async (type: string): Promise<boolean> => {
    await new Promise((resolve) => setTimeout(resolve));
    // A page may lay a box of its own over the zone once a drag has entered.
    const under = (zone.getRootNode() as Document).elementFromPoint(clientX, clientY) ?? zone;
    const init = { bubbles: true, cancelable: true, composed: true, clientX, clientY, dataTransfer };
    return !under.dispatchEvent(new DragEvent(type, init));
  };
  await isTaken("dragenter");
  await isTaken((await isTaken("dragover")) ? "drop" : "dragleave");
}

async function dropByDevTools(frame: Frame, { x, y }: Point, files: string[]): Promise<void> {
  const { tab } = frame;
  const data = { items: [], files: await sendFiles(tab, files), dragOperationsMask: COPY };
  const send = (type: string): Promise<unknown> =>
    tab.ask(() => tab.devTools("Input.dispatchDragEvent", { type, x, y, data }));
  await send("dragEnter");
  // Twice, since a page may lay a box of its own over the zone once a drag has entered.
  for (let moves = 0; moves < 2; moves++) {
    await frame.call(driverScript, "tick");
    await send("dragOver");
  }
  await send((await frame.call(driverScript, "dropSoFar")).allowed ? "drop" : "dragCancel");
}

async function dropByScript({ frame, key }: ElementHandle, files: string[]): Promise<void> {
  for (const file of files) {
    if ((await stat(file)).isDirectory())
      throw new DriverError("unsupported", "This browser cannot drop a folder.", "Give the files in it.");
  }
  const { sharedId, window } = await frame.reveal(key, "owner");
  if (!sharedId) throw new DriverError("stale", "The drop zone is gone.", "Take a new snapshot.");
  await callWithFiles(frame.tab, (window ?? frame).id, sendDrop, files, null, { sharedId });
}

/** Drops files, by their absolute paths, on an element at this spot. Resolves to whether the page took them. */
export function dropFiles(zone: ElementHandle, at: Spot, files: string[]): Promise<boolean> {
  const { frame } = zone;
  const { x, y } = at.inner ?? at;
  const drop = async (): Promise<boolean> => {
    await frame.call(driverScript, "watchDrop", { x, y });
    frame.tab.noteInput();
    await (frame.tab.context.browser.hasDevTools ? dropByDevTools(frame, at, files) : dropByScript(zone, files));
    frame.tab.noteCause(DEBOUNCE_MS);
    let isTaken = false;
    for (const pause of LOOKS_MS) {
      await sleep(pause);
      const { allowed, taken, byPart, changed } = await frame.call(driverScript, "dropSoFar");
      isTaken = byPart || (taken && changed);
      if (isTaken || !allowed) break;
    }
    await frame.call(driverScript, "endDrop");
    return isTaken;
  };
  return unlessDialog(drop(), true);
}
