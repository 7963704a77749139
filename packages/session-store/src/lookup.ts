// Free of imports, so that a caller which only needs to find a session loads next to nothing.

/** Later versions keep `version`, `id`, `name` and `pid`, so that every release can list and stop every session. */
export const RECORD_VERSION = 1;

export interface SessionRecord<Details = unknown> {
  version: number;
  id: string;
  /** Belongs to one live session. */
  name?: string;
  /** The process that the session lives and dies with. */
  pid: number;
  /** When that process started, where the system tells, for a process id is given out again. */
  process_start?: string;
  /** Other things that only one live process may hold, such as `profile work`. */
  claims?: string[];
  /** The session has died, though its process lives on. */
  ended?: boolean;
  created_at: string;
  details: Details;
}

/** The record in a file's text, or undefined if it is torn or no record. */
export function parseRecord<Details>(text: string): SessionRecord<Details> | undefined {
  try {
    const record = JSON.parse(text) as SessionRecord<Details>;
    const hasProcess = Number.isInteger(record.pid) && record.pid > 0;
    return Number.isInteger(record.version) && typeof record.id === "string" && hasProcess ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The records with this name, else those whose id begins so. */
export function matchRecords<Found extends SessionRecord>(records: Found[], query: string): Found[] {
  const named = records.filter(({ name }) => name === query);
  return named.length > 0 || query === "" ? named : records.filter(({ id }) => id.startsWith(query));
}
