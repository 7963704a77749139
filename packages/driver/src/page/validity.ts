import { deepActiveElement } from "./dom.ts";
import { hold } from "./handles.ts";
import { notify } from "./notices.ts";
import { tick } from "./tick.ts";

const ATTEMPT_MS = 500;

let attempt: { at: number; submits: boolean } | undefined;
let refused: HTMLInputElement[] = [];

function isSubmitButton(node: EventTarget): boolean {
  const { form, type } = node as HTMLInputElement;
  return !!form && (type === "submit" || type === "image");
}

/** A script that asks `checkValidity` causes the same events. Only a refusal takes the person to one of the fields. */
async function reportIfShown(field: HTMLInputElement): Promise<void> {
  if (refused.push(field) > 1) return;
  await tick();
  const fields = refused;
  refused = [];
  if (fields.includes(deepActiveElement() as HTMLInputElement)) fields.forEach(report);
}

function report(field: HTMLInputElement): void {
  notify("invalid", field.validationMessage ?? "", { element: hold(field) });
}

/** Reports the fields that keep a form from being sent. Pages also check validity as one types, which is not that. */
export function watchValidity(root: Document | ShadowRoot): void {
  const listen = (type: string, listener: (event: Event) => void): void =>
    EventTarget.prototype.addEventListener.call(root, type, listener, true);
  listen("click", (event) => {
    attempt = { at: performance.now(), submits: event.composedPath().some(isSubmitButton) };
  });
  listen("keydown", (event) => {
    if ((event as KeyboardEvent).key === "Enter") attempt = { at: performance.now(), submits: true };
  });
  listen("input", () => {
    attempt = undefined;
  });
  listen("invalid", (event) => {
    if (!attempt || performance.now() - attempt.at > ATTEMPT_MS) return;
    if (attempt.submits) report(event.target as HTMLInputElement);
    else void reportIfShown(event.target as HTMLInputElement);
  });
}
