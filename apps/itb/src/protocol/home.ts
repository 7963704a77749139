type Variables = Record<string, string | undefined>;

/** ITB_HOME, else the platform's folder for state. It may be relative to the caller's folder. */
export function homeFolder(env: Variables, platform: string): string {
  if (env.ITB_HOME) return env.ITB_HOME;
  if (platform.startsWith("win")) return `${env.LOCALAPPDATA ?? `${env.USERPROFILE}\\AppData\\Local`}\\itb`;
  const user = env.HOME || ".";
  if (platform === "darwin") return `${user}/Library/Application Support/itb`;
  return `${env.XDG_STATE_HOME || `${user}/.local/state`}/itb`;
}

/** The caller's `ITB_*` variables. */
export function ownVariables(env: Variables, argv: readonly string[] = []): Record<string, string> {
  // A terminal runs in its caller's environment, which need not be the host's.
  const prefix = argv.some((word) => word.includes("--terminal")) ? "" : "ITB_";
  const own: Record<string, string> = {};
  for (const name of Object.keys(env)) if (name.startsWith(prefix)) own[name] = env[name] ?? "";
  return own;
}

/** Where `itb install` keeps the browsers that it downloads. */
export function browserFolder(home: string): string {
  return `${home}/browsers`;
}
