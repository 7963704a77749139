import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { StoreError } from "./error.ts";
import { matchRecords, parseRecord, RECORD_VERSION, type SessionRecord } from "./lookup.ts";
import { makePrivateFolder, writePrivateFile } from "./private-files.ts";
import { isAlive, processStart } from "./process.ts";

export type NewRecord<Details> = Pick<SessionRecord<Details>, "id" | "name" | "pid" | "claims" | "details">;

/** A lock whose holder was killed is taken over after this long. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 50, randomize: true };
const ABANDONED_WRITE_MS = 60_000;

/** One JSON file for each session, in a private folder that any number of processes may share. */
export class SessionStore<Details = unknown> {
  readonly folder: string;
  readonly #noun: string;

  /** `noun` is what its messages call the things that it records. */
  constructor(folder: string, noun = "session") {
    this.folder = folder;
    this.#noun = noun;
  }

  /** Every readable record, oldest first, whether its process lives or not. */
  records(): SessionRecord<Details>[] {
    const records = this.#files().flatMap((file) => this.#read(file) ?? []);
    return records.sort((a, b) => String(a.created_at).localeCompare(String(b.created_at)));
  }

  /** By name, id or a unique prefix of one. The record may be a dead session's: see `isAlive`. */
  find(query: string, among: SessionRecord<Details>[] = this.records()): SessionRecord<Details> {
    const matches = matchRecords(among, query);
    const live = matches.filter(isAlive);
    const [found, other] = live.length > 0 ? live : matches;
    if (found && !other) return found;
    const names = (other ? matches : among.filter(isAlive)).map(({ id, name }) => name ?? id).join(", ");
    if (other)
      throw new StoreError(
        "no_session",
        `Several ${this.#noun}s begin with "${query}": ${names}.`,
        "Give more of the id.",
      );
    throw new StoreError(
      "no_session",
      `There is no ${this.#noun} "${query}".`,
      names ? `Use one of: ${names}` : "Start one first.",
    );
  }

  /** Throws if another live session has this name, or another live process has one of these claims. */
  assertFree({ id, name, claims = [], pid }: Pick<SessionRecord, "id" | "name" | "claims" | "pid">): void {
    for (const other of this.records().filter((record) => record.id !== id && isAlive(record))) {
      const claim = other.pid === pid ? undefined : claims.find((wanted) => other.claims?.includes(wanted));
      const taken = name !== undefined && other.name === name ? `name "${name}"` : claim;
      if (!taken) continue;
      throw new StoreError(
        "usage",
        `The ${taken} belongs to ${this.#noun} ${other.id}.`,
        "Stop that one, or choose another.",
      );
    }
  }

  /** Of two callers that want one name at the same moment, one gets it. It replaces a record with the same id. */
  async add(fields: NewRecord<Details>): Promise<SessionRecord<Details>> {
    const created_at = new Date().toISOString();
    const record = { version: RECORD_VERSION, ...fields, process_start: processStart(fields.pid), created_at };
    const path = this.#pathOf(record.id);
    makePrivateFolder(this.folder);
    const release = record.name !== undefined || record.claims?.length ? await this.#lock() : undefined;
    try {
      if (release) this.assertFree(record);
      await writePrivateFile(path, JSON.stringify(record));
      const namesakes = record.name === undefined ? [] : this.records().filter(({ name }) => name === record.name);
      for (const { id } of namesakes) if (id !== record.id) this.remove(id);
    } finally {
      await release?.().catch(() => {});
    }
    return record;
  }

  /** Writes a record again if its file is torn. False if the file has gone. */
  async mend(record: SessionRecord<Details>): Promise<boolean> {
    const path = this.#pathOf(record.id);
    if (!statSync(path, { throwIfNoEntry: false })) return false;
    if (!this.#read(`${record.id}.json`)) await writePrivateFile(path, JSON.stringify(record));
    return true;
  }

  /** For a session that has died in a process that lives on. Its name and claims are free again. */
  async markEnded(record: SessionRecord<Details>): Promise<void> {
    await writePrivateFile(this.#pathOf(record.id), JSON.stringify({ ...record, ended: true }));
  }

  remove(id: string): void {
    rmSync(this.#pathOf(id), { force: true });
  }

  /** Clears away the records of dead sessions, and returns them. A torn file goes once no one has mended it for a minute. */
  prune(): SessionRecord<Details>[] {
    const dead: SessionRecord<Details>[] = [];
    for (const file of this.#files()) {
      const [record, path] = [this.#read(file), join(this.folder, file)];
      const stats = statSync(path, { throwIfNoEntry: false });
      const isAbandoned = stats?.isFile() && Date.now() - stats.mtimeMs > ABANDONED_WRITE_MS;
      if (record ? isAlive(record) : !isAbandoned) continue;
      rmSync(path, { force: true });
      if (record) dead.push(record);
    }
    return dead;
  }

  #pathOf(id: string): string {
    if (/^[\w-]+$/.test(id)) return join(this.folder, `${id}.json`);
    throw new StoreError("usage", `"${id}" is no plain id.`, "Use letters, digits, - and _ only.");
  }

  #files(): string[] {
    try {
      return readdirSync(this.folder);
    } catch {
      return [];
    }
  }

  #read(file: string): SessionRecord<Details> | undefined {
    try {
      const record = file.endsWith(".json")
        ? parseRecord<Details>(readFileSync(join(this.folder, file), "utf8"))
        : undefined;
      return record && `${record.id}.json` === file ? record : undefined;
    } catch {
      return undefined;
    }
  }

  async #lock(): Promise<() => Promise<void>> {
    const { default: lockfile } = await import("proper-lockfile");
    const options = { lockfilePath: join(this.folder, "lock"), stale: STALE_LOCK_MS, retries: LOCK_RETRIES };
    return lockfile.lock(this.folder, { ...options, onCompromised: () => {} }).catch((error: Error) => {
      throw new StoreError("timeout", `Cannot lock ${this.folder}: ${error.message}`, "Check the disk, and try again.");
    });
  }
}
