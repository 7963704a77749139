import { takePicture } from "@itb/driver";
import type { Box } from "@itb/transform";
import type { Progress } from "../../core/session/progress.ts";
import { awaitRest } from "../../core/snapshot/snapshot.ts";
import type { Located } from "../../core/targets/locate.ts";
import { ItbError } from "../../protocol/errors.ts";

const MOST_TILES = 100;

/** A PNG, in base64, of an element that is larger than the box in which it scrolls. */
export async function pictureInTiles(
  { session, signal }: Progress,
  { view, key, id }: Located,
  size: Box,
): Promise<string> {
  await view.call("beginTiles", key, size);
  let tiles = 0;
  /** Resolves to the far corner of what it covered. */
  const take = async (x: number, y: number): Promise<{ right: number; bottom: number }> => {
    signal.throwIfAborted();
    if (++tiles > MOST_TILES)
      throw new ItbError(
        "too_large",
        `${id} is over ${MOST_TILES} times the size of its box.`,
        "Take the box, or a part.",
      );
    const { part, from } = await view.call("showTile", key, { x, y });
    if (part.width < 1 || part.height < 1) return { right: x, bottom: y };
    await awaitRest(session);
    const { scrollX, scrollY } = await session.view.call("viewport");
    const shown = (await view.refreshed()).boxToTop(part);
    const png = await takePicture(session.tab, { area: { ...shown, x: shown.x + scrollX, y: shown.y + scrollY } });
    await view.call("addTile", Buffer.from(png).toString("base64"), { ...part, ...from });
    return { right: from.x + part.width, bottom: from.y + part.height };
  };
  try {
    // What no scrolling shows is left blank.
    for (let y = 0, below = 1; y < size.height && below > 0; y += below) {
      for (let x = 0, beside = 1; x < size.width && beside > 0; x += beside) {
        const { right, bottom } = await take(x, y);
        [beside, below] = [right - x, bottom - y];
      }
    }
  } catch (error) {
    await view.call("endTiles").catch(() => {});
    throw error;
  }
  return view.call("endTiles");
}
