import { constants } from "node:fs";
import { copyFile, link, mkdir, rm } from "node:fs/promises";
import { basename, extname, join } from "node:path";

const LONGEST_STEM = 60;

function nameFor(suggested: string, attempt: number): string {
  const name = basename(suggested.replace(/[\\/:*?"<>|\p{Cc}]/gu, "_")).replace(/^\.+/, "") || "download";
  const extension = (/\.tar\.\w+$/.exec(name)?.[0] ?? extname(name)).slice(0, 16);
  const stem = [...name.slice(0, name.length - extension.length)].slice(0, LONGEST_STEM).join("");
  return `${stem}${attempt > 0 ? ` (${attempt})` : ""}${extension}`;
}

/** Moves a finished download into the folder, under a name that nothing there has. */
export async function keepDownload(staged: string, folder: string, suggested: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let attempt = 0; ; attempt++) {
    const path = join(folder, nameFor(suggested, attempt));
    try {
      // Both fail rather than overwrite; a link does not cross disks.
      await link(staged, path).catch(() => copyFile(staged, path, constants.COPYFILE_EXCL));
      await rm(staged, { force: true });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
