/** Runs work `delayMs` after it is first asked for, once for all who asked meanwhile, and never twice at a time. */
export function coalesce(delayMs: number, work: () => unknown): () => void {
  let state: "idle" | "due" | "running" | "running and due" = "idle";
  const run = async (): Promise<void> => {
    state = "running";
    // What it reports on may have gone meanwhile.
    await Promise.resolve()
      .then(work)
      .catch(() => {});
    const isDue = state !== "running";
    state = "idle";
    if (isDue) request();
  };
  const request = (): void => {
    if (state === "idle") setTimeout(run, delayMs);
    state = state.startsWith("running") ? "running and due" : "due";
  };
  return request;
}
