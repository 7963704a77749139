import { hold } from "./handles.ts";
import { notify } from "./notices.ts";

const ATTEMPT_MS = 500;

let attemptedAt = Number.NEGATIVE_INFINITY;

/** Reports the fields that keep a form from being sent. Pages also check validity as one types, which is not that. */
export function watchValidity(root: Document | ShadowRoot): void {
  const listen = (type: string, listener: (event: Event) => void): void =>
    EventTarget.prototype.addEventListener.call(root, type, listener, true);
  const attempt = (): void => {
    attemptedAt = performance.now();
  };
  listen("click", attempt);
  listen("keydown", (event) => (event as KeyboardEvent).key === "Enter" && attempt());
  listen("input", () => {
    attemptedAt = Number.NEGATIVE_INFINITY;
  });
  listen("invalid", (event) => {
    const field = event.target as HTMLInputElement;
    if (performance.now() - attemptedAt < ATTEMPT_MS) notify("invalid", field.validationMessage ?? "", hold(field));
  });
}
