import { statfs } from "node:fs/promises";
import { basename } from "node:path";
import type { local } from "webdriver";

export interface Download {
  /** Firefox gives a link's download none. */
  id: string | null;
  url: string;
  name: string;
  /** How many began before it. */
  index: number;
}

const DISK_CHECK_MS = 1000;

/** Firefox numbers a file whose name is taken. */
const stemOf = (path: string): string => basename(path).replace(/\(\d+\)(?=\.|$)/, "");

/** The downloads of one user context that have begun and not ended. */
export class Downloads {
  begun = 0;
  #running: Download[] = [];

  begin({ url, suggestedFilename, navigation }: local.BrowsingContextDownloadWillBeginParams): void {
    this.#running.push({ id: navigation, url, name: suggestedFilename, index: this.begun++ });
  }

  /** The two events are paired by address, and then by name or id, as far as the browser repeats them. */
  end(params: local.BrowsingContextDownloadEndParams): { url: string; name: string; file?: string } {
    const sameUrl = this.#running.filter(({ url }) => url === params.url);
    const file = params.status === "complete" ? (params.filepath ?? undefined) : undefined;
    const download =
      sameUrl.find(({ name }) => file && stemOf(name) === stemOf(file)) ??
      sameUrl.find(({ id }) => id === params.navigation) ??
      sameUrl[0] ??
      this.#running[0];
    if (download) this.forget(download);
    return { url: params.url, name: download?.name ?? "download", file };
  }

  forget(download: Download): void {
    this.#running = this.#running.filter((other) => other !== download);
  }

  runningSince(index: number): Download[] {
    return this.#running.filter((download) => download.index >= index);
  }

  /** Resolves to true once half of the disk's free space is gone, or to false once no download runs. */
  async fillsDisk(folder: string, isOver: () => boolean): Promise<boolean> {
    const free = (): Promise<number> => statfs(folder).then(({ bavail }) => bavail);
    const atFirst = await free();
    while (this.#running.length > 0 && !isOver()) {
      if ((await free()) < atFirst / 2) return true;
      await new Promise((resolve) => setTimeout(resolve, DISK_CHECK_MS).unref());
    }
    return false;
  }
}
