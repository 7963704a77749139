import { spawn } from "node:child_process";

/** In the environment of all that a terminal starts, so that a daemon which has left its session can be found. */
export const ID_VARIABLE = "ITB_TERMINAL_ID";

/**
 * Waits until its input closes, which it also does when this process is killed. Then it hangs up on the terminal's
 * processes, gives them a second, and kills those that are left. Its arguments: the mark, the session, a folder.
 */
const SCRIPT = `
members() {
  if [ -d /proc/self ]; then
    { grep -lsaF "$1" /proc/[0-9]*/environ; grep -lsE "\\) [^Z] [0-9]+ [0-9]+ $2 " /proc/[0-9]*/stat; } | cut -d/ -f3
  else
    ps -axEww -o pid=,command= | MARK=$1 awk -v self=$$ 'index($0, ENVIRON["MARK"]) && !/members\\(\\)|ENVIRON/ && $1 != self { print $1 }'
  fi
}
read -r _
left=$(members "$@")
[ -n "$left" ] && { kill -HUP $left; kill -TERM $left; kill -CONT $left; }
for round in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; do
  left=$(members "$@")
  [ -z "$left" ] && break
  [ $round -gt 10 ] && kill -KILL $left
  sleep 0.1
done
rm -rf "$3"
`;

/** Returns the function that ends every process of a terminal and removes its folder. Both also happen if we die. */
export function startWatchdog(id: string, session: number, folder: string): () => Promise<void> {
  const watchdog = spawn(
    "/bin/sh",
    ["-c", SCRIPT, "itb-terminal-watchdog", `${ID_VARIABLE}=${id}`, String(session), folder],
    {
      cwd: "/",
      env: { PATH: `${process.env.PATH}:/usr/bin:/bin` },
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    },
  );
  const done = new Promise<void>((resolve) => watchdog.on("close", () => resolve()).on("error", () => resolve()));
  watchdog.stdin.on("error", () => {});
  return () => {
    watchdog.stdin.end("\n");
    return done;
  };
}
