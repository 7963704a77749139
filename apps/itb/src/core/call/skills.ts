import { readdirSync } from "node:fs";
import { join } from "node:path";

const MOST_NOTES = 50;

/** The paths of the user's notes on this address's host, if there are any. */
export function skillsFor(home: string, address: string): string[] | undefined {
  try {
    const host = new URL(address).hostname.replace(/\.+$/, "");
    if (!host) return undefined;
    const entries = readdirSync(join(home, "workspace", "skills", host), { recursive: true, withFileTypes: true });
    const notes = entries.filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."));
    const paths = notes.map(({ parentPath, name }) => join(parentPath, name));
    return paths.length > 0 ? paths.sort().slice(0, MOST_NOTES) : undefined;
  } catch {
    return undefined;
  }
}
