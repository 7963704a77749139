// The errors that the thin client prints by itself, since the full command line could not help.

function noFile(message: string, hint: string): string {
  return `${JSON.stringify({ status: "error", code: "no_file", message, hint })}\n`;
}

/** Node cannot load a module without one. */
export const noWorkingFolder = (): string =>
  noFile("The working folder has been deleted.", "Change to one that exists.");

/** For output that could not be written. A reader that has gone, as with `| head`, is no failure. */
export function writeProblem({ code, message }: { code?: string; message: string }): string | undefined {
  if (code === "EPIPE") return undefined;
  const hint = "The call itself was made. Check the free disk space, and where the output goes.";
  return noFile(`The output could not be written: ${message}`, hint);
}
