import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import type { Answer } from "./request.ts";

const VERSION = 1;
const LIFETIME_MS = 5 * 60_000;
const MAX_LIFETIME_MS = 365 * 86_400_000;
const MAX_ENTRIES = 500;
const MAX_BYTES = 64 << 20;
/** The folder may be shared, so only files named like ours are ever removed. */
const OUR_FILE = /^[0-9a-f]{64}\.answer/;

/** For how many seconds a server vouches for its answer, if it says so. */
export function freshSecondsOf(headers: IncomingHttpHeaders): number | undefined {
  const control = headers["cache-control"] ?? headers.pragma ?? "";
  if (/\bno-cache\b(?!=)/i.test(control)) return 0;
  const maxAge = /(?<![\w-])max-age="?(\d+)/i.exec(control)?.[1];
  if (maxAge) return Number(maxAge) - (Number(headers.age) || 0);
  if (headers.expires === undefined) return undefined;
  return (Date.parse(headers.expires) - (Date.parse(headers.date ?? "") || Date.now())) / 1000 || 0;
}

/**
 * Answers on disk, one file for each URL: a line of JSON, then the body.
 * A cache that cannot be read or written only costs a request, so no method fails.
 */
export class AnswerCache {
  readonly #folder: string;
  readonly #ttlMs: number | undefined;
  readonly #route: string;

  /** `ttl` overrules the server's word. Answers that came by another `route`, such as a proxy, are not used. */
  constructor(folder: string, ttl?: number, route = "") {
    this.#folder = folder;
    this.#ttlMs = ttl === undefined ? undefined : ttl * 1000;
    this.#route = route;
  }

  async read(url: URL): Promise<Answer | undefined> {
    try {
      const bytes = await readFile(this.#fileFor(url));
      const end = bytes.indexOf("\n");
      const {
        version,
        stored,
        length,
        freshSeconds = Number.POSITIVE_INFINITY,
        ...answer
      } = JSON.parse(bytes.subarray(0, end).toString());
      const [age, body] = [Date.now() - stored, bytes.subarray(end + 1)];
      const lifetime = this.#ttlMs ?? Math.min(LIFETIME_MS, freshSeconds * 1000);
      const usable = version === VERSION && age >= 0 && age < lifetime && body.length === length;
      return usable ? { ...answer, body } : undefined;
    } catch {
      return undefined;
    }
  }

  async write(url: URL, { body, ...answer }: Answer, freshSeconds?: number): Promise<void> {
    if (body.length > MAX_BYTES / 2) return;
    const head = { version: VERSION, stored: Date.now(), length: body.length };
    const line = JSON.stringify({ ...head, freshSeconds, ...answer });
    const draft = `${this.#fileFor(url)}.${randomUUID()}`;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, Buffer.concat([Buffer.from(`${line}\n`), body]), { mode: 0o600 });
      // Files are removed by their dates, so one that is wanted for longer is dated ahead.
      const ahead = Math.min(this.#ttlMs ?? 0, MAX_LIFETIME_MS) - LIFETIME_MS;
      if (ahead > 0) await utimes(draft, new Date(), new Date(Date.now() + ahead));
      await rename(draft, this.#fileFor(url));
      await this.#prune();
    } catch {
      await remove(draft);
    }
  }

  forget(url: URL): Promise<void> {
    return remove(this.#fileFor(url));
  }

  #fileFor(url: URL): string {
    return join(
      this.#folder,
      `${createHash("sha256")
        .update(this.#route + url.href.replace(/#.*/, ""))
        .digest("hex")}.answer`,
    );
  }

  async #prune(): Promise<void> {
    const paths = (await readdir(this.#folder))
      .filter((name) => OUR_FILE.test(name))
      .map((name) => join(this.#folder, name));
    const gone = { mtimeMs: 0, size: 0 };
    const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path).catch(() => gone) })));
    let total = 0;
    for (const [rank, { path, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
      total += stats.size;
      if (rank >= MAX_ENTRIES || total > MAX_BYTES || Date.now() - stats.mtimeMs > LIFETIME_MS) await remove(path);
    }
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { force: true }).catch(() => {});
}
