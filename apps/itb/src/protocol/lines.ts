/** Returns the function that takes chunks of text, and passes each whole line on. Empty lines are heartbeats. */
export function splitLines(onLine: (line: string) => void): (chunk: string) => void {
  let begun = "";
  return (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    for (const line of lines) if (line) onLine(line);
  };
}
