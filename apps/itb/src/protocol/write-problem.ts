/** The error line for output that could not be written. A reader that has gone, as with `| head`, is no failure. */
export function writeProblem({ code, message }: { code?: string; message: string }): string | undefined {
  if (code === "EPIPE") return undefined;
  const hint = "The call itself was made. Check the free disk space, and where the output goes.";
  return `${JSON.stringify({ status: "error", code: "no_file", message: `The output could not be written: ${message}`, hint })}\n`;
}
