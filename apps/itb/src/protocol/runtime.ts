/** What goes between this runtime's program and a script of ours. */
export function runtimeArguments(): string[] {
  return "Deno" in globalThis ? ["run", "-A", "--no-config", "--no-lock"] : [];
}
