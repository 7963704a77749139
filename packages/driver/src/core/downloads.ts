import type { local } from "webdriver";

interface Begun {
  url: string;
  name: string;
  /** How many began before it. */
  index: number;
}

/** The downloads of one user context that have begun and not ended. */
export class Downloads {
  begun = 0;
  #running: Begun[] = [];

  begin({ url, suggestedFilename }: local.BrowsingContextDownloadWillBeginParams): void {
    this.#running.push({ url, name: suggestedFilename, index: this.begun++ });
  }

  /** Firefox gives a link's download no id, so the two events are paired by address. */
  end(params: local.BrowsingContextDownloadEndParams): { url: string; name: string; file?: string } {
    const download = this.#running.find(({ url }) => url === params.url) ?? this.#running[0];
    this.#running = this.#running.filter((other) => other !== download);
    const file = params.status === "complete" ? (params.filepath ?? undefined) : undefined;
    return { url: params.url, name: download?.name ?? "download", file };
  }

  runningSince(index: number): boolean {
    return this.#running.some((download) => download.index >= index);
  }
}
