// For a page script of one's own: it shares the driver's sandbox.
export { isFiniteAndRunning, restsIn } from "./activity.ts";
export { editorSelection } from "./caret.ts";
export { matchChoice } from "./choices.ts";
export { editorAround } from "./code-editors.ts";
export { deepActiveElement } from "./dom.ts";
export { expose, refuse } from "./expose.ts";
export { held, heldOrGone, hold } from "./handles.ts";
export { type Notice, takeNotices } from "./notices.ts";
export { tick } from "./tick.ts";
export { typedText, wasTyped } from "./typed.ts";
