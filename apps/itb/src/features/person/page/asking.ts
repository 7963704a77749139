// The window in which `ask` speaks to a person. It is a blank page of our own, which no site can read or forge.

export interface Answer {
  answer: string;
  declined: boolean;
}

let given: Answer | undefined;

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  css: string,
  textContent = "",
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { textContent });
  element.style.cssText = css;
  return parent.appendChild(element);
}

export function showRequest(text: string): void {
  document.title = "An agent asks for your help";
  const form = add(document.body, "form", "font:16px/1.4 system-ui,sans-serif;margin:16px;max-width:40em");
  add(form, "h1", "font-size:18px;margin:0", document.title);
  add(form, "p", "white-space:pre-wrap;overflow-wrap:anywhere", text);
  const input = add(form, "input", "font:inherit;box-sizing:border-box;width:100%;padding:6px;margin-bottom:12px");
  input.placeholder = "Your answer, if it needs one";
  const button = "font:inherit;padding:6px 18px;margin-right:8px";
  add(form, "button", button, "Done");
  const decline = add(form, "button", button, "Decline");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    given = { answer: input.value, declined: event.submitter === decline };
  });
  input.focus();
}

export const answerGiven = (): Answer | undefined => given;
