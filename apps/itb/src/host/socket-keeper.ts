import { existsSync, type FSWatcher, lstatSync, mkdirSync, watch } from "node:fs";
import { dirname } from "node:path";

const CHECK_EVERY_MS = 2000;
/** Lets whoever is clearing the folder finish. */
const SETTLE_MS = 30;

/** Makes the folder again. Throws if someone else has taken its name meanwhile. */
function remake(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || (stats.mode & 0o077) !== 0)
    throw new Error(`${folder} is no longer this user's alone.`);
}

/** Systems clear their temporary folder of old files. A host whose socket has gone that way listens again. */
export function keepSocket(socket: string, listen: () => Promise<void>): void {
  if (process.platform === "win32") return;
  let watcher: FSWatcher | undefined;
  let mending: Promise<void> | undefined;
  const watchFolder = (): void => {
    watcher?.close();
    try {
      watcher = watch(dirname(socket), (_, name) => name === "host" && setTimeout(check, SETTLE_MS)).on(
        "error",
        () => {},
      );
    } catch {
      // The system has no watch to spare; the timer does it.
    }
  };
  const mend = async (): Promise<void> => {
    remake(dirname(socket));
    await listen();
    watchFolder();
  };
  const check = (): void => {
    if (mending || existsSync(socket)) return;
    mending = mend().finally(() => {
      mending = undefined;
    });
  };
  watchFolder();
  setInterval(check, CHECK_EVERY_MS);
}
