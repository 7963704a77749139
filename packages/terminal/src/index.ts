export { TerminalError, type TerminalErrorCode } from "./error.ts";
export type { TerminalOptions } from "./launch.ts";
export type { Screen } from "./screen.ts";
export { type Outcome, openTerminal, type SubmitOptions, type Terminal } from "./terminal.ts";
