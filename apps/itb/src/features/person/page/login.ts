import { reader } from "../../../core/page/reader.ts";
import { type Account, accountsAmong, type Control } from "./accounts.ts";

export interface LoginField {
  id: string;
  kind: "username" | "email" | "phone" | "password" | "code";
  label?: string;
}

export interface LoginPage {
  login: boolean;
  fields: LoginField[];
  /** Controls that sign in through another service. */
  providers: { id: string; name: string; text: string }[];
  /** Absent if it offers none. */
  accounts?: Account[];
  /** The id of the button that sends the fields. */
  submit?: string;
}

const SIGN_IN =
  /\b(sign[ _-]?(in|on)|log[ _-]?(in|on)|anmeld|einloggen|se connecter|connexion|iniciar sesi|entrar|accedi|inloggen|logga in|zaloguj)|войти|вход|ログイン|登录|登入|로그인/i;
const SIGN_UP = /\b(sign[ _-]?up|regist|create (\w+ )?account|join|(change|reset|update|set) (\w+ ){0,2}password)/i;
const ONWARD = /\b(continue|next|submit|verify|weiter|continuer|suivant|siguiente)\b/i;
const CODE = /one-time-code|\b(otp|totp|2fa|mfa)\b|(verification|authentication|one.time|\d.digit) (pass)?code/i;
const NOT_A_NAME = /search|captcha|coupon|promo/i;
const THROUGH = /\b(with|using|via|through|mit|avec|con|com)\b/i;
const PROVIDERS = [
  ...["Google", "Apple", "Microsoft", "GitHub", "GitLab", "Facebook", "LinkedIn", "Twitter", "X", "Amazon", "Okta"],
  ...["Slack", "Discord", "Atlassian", "Bitbucket", "Salesforce", "Yahoo", "Auth0", "SAML", "SSO", "Passkey"],
];

function kindOf(input: HTMLInputElement, label: string): LoginField["kind"] | undefined {
  const hints = [input.getAttribute("autocomplete"), input.name, input.id, label].join(" ").replace(/_/g, " ");
  if (!/^(text|email|tel|number|password)$/.test(input.type)) return undefined;
  if (CODE.test(hints)) return "code";
  if (input.type === "password" || /current-password/.test(hints)) return "password";
  if (NOT_A_NAME.test(hints)) return undefined;
  if (input.type === "email") return "email";
  if (/user|login|account|identifier|benutzer/i.test(hints)) return "username";
  if (/mail/i.test(hints)) return "email";
  return input.type === "tel" || /phone|mobile/i.test(hints) ? "phone" : undefined;
}

function labelOf(input: HTMLInputElement): string {
  const label = input.getAttribute("aria-label") || input.labels?.[0]?.innerText || input.placeholder;
  return label.replace(/\s+/g, " ").trim().slice(0, 200);
}

function fieldsAmong(inputs: HTMLInputElement[]): Map<HTMLInputElement, LoginField> {
  const found = new Map<HTMLInputElement, LoginField>();
  for (const [index, input] of inputs.entries()) {
    const label = labelOf(input);
    // Whatever it is called, the text field before the password is for the name.
    const leads = input.type === "text" && inputs[index + 1]?.type === "password" && !NOT_A_NAME.test(label);
    const kind = kindOf(input, label) ?? (leads ? "username" : undefined);
    if (kind) found.set(input, { id: reader.idOf(input), kind, label: label || undefined });
  }
  // A newsletter's field in the footer is not part of it.
  const form = [...found.keys()].find((input) => input.type === "password")?.form;
  return form ? new Map([...found].filter(([input]) => input.form === form)) : found;
}

function providersAmong(buttons: Control[], isSignIn: boolean): LoginPage["providers"] {
  return buttons.flatMap(({ element, id, text }) => {
    const named = text.replace(/single sign.on/i, "SSO");
    const name = PROVIDERS.find((known) => new RegExp(`\\b${known}\\b`, known === "X" ? "" : "i").test(named));
    const isOffer = (SIGN_IN.test(text) || ONWARD.test(text)) && (THROUGH.test(text) || name === "SSO");
    // A bare "GitHub" may as well be a footer's link to the company's page.
    const isLink =
      element.localName === "a" && !/auth|sso|saml|login|sign.?in/i.test(element.getAttribute("href") ?? "");
    const isBare = isSignIn && !isLink && name?.length === named.trim().length;
    if (name && (isOffer || isBare)) return { id, name, text };
    const other = SIGN_IN.test(text) && / with (?:your |an? )?(.{2,30})$/i.exec(text)?.[1];
    return other && !/mail|password|phone|username/i.test(other) ? { id, name: other, text } : [];
  });
}

/** Judges by the controls and headings that show. */
export function detectLogin(): LoginPage {
  const controls = reader.controls();
  const isPressed = (element: Element): boolean =>
    element.localName !== "input" || /^(submit|button|image)$/.test((element as HTMLInputElement).type);
  const fields = fieldsAmong(controls.filter((element) => !isPressed(element)) as HTMLInputElement[]);
  const mayMatter = (element: Element): boolean => isPressed(element) && (element.textContent ?? "").length < 500;
  const buttons = controls.filter(mayMatter).map((element) => ({ element, ...reader.describe(element) }));
  const headings = reader
    .bySelector("h1,h2,legend,[role=heading]")
    .slice(0, 5)
    .map((one) => reader.describe(one).text);
  const titles = [Reflect.get(Document.prototype, "title", document), location.pathname, ...headings].join("\n");
  const inputs = [...fields.keys()];
  const passwords = inputs.filter((input) => fields.get(input)?.kind === "password");
  const providers = providersAmong(buttons, passwords.length > 0 || SIGN_IN.test(titles));

  const accounts = accountsAmong(buttons, titles, SIGN_IN.test(titles));

  const last = passwords[0] ?? inputs[0];
  const after = buttons.filter(
    ({ element, id }) =>
      last &&
      last.compareDocumentPosition(element) &
        (Node.DOCUMENT_POSITION_FOLLOWING | Node.DOCUMENT_POSITION_DISCONNECTED) &&
      !providers.some((provider) => provider.id === id),
  );
  const sends = ({ element }: Control): boolean => {
    const { form, type } = element as HTMLButtonElement;
    return !!form && form === last?.form && type === "submit";
  };
  const speaks = ({ text }: Control): boolean => [SIGN_IN, SIGN_UP, ONWARD].some((words) => words.test(text));
  const submit = after.find((one) => sends(one) && speaks(one)) ?? after.find(sends) ?? after.slice(0, 5).find(speaks);
  const saysSignIn = SIGN_IN.test(submit?.text ?? "");
  const isNew = (input: HTMLInputElement): boolean => /new-password/.test(input.getAttribute("autocomplete") ?? "");
  const isSignUp = SIGN_UP.test(submit?.text ?? "") || passwords.length > 1 || passwords.some(isNew);

  let login: boolean;
  if (passwords.length > 0) login = saysSignIn || !isSignUp;
  else if ([...fields.values()].some(({ kind }) => kind === "code")) login = true;
  else if (accounts.length > 0 || providers.some(({ text }) => SIGN_IN.test(text))) login = true;
  else if (fields.size > 0 && submit && saysSignIn && submit.element.localName !== "a") login = true;
  else {
    const asksName = fields.size > 0 && ONWARD.test(submit?.text ?? "");
    login = SIGN_IN.test(titles) ? asksName || providers.length > 0 : providers.length > 0 && !SIGN_UP.test(titles);
  }
  return {
    login,
    fields: login ? [...fields.values()] : [],
    providers,
    accounts: accounts.length > 0 ? accounts : undefined,
    submit: login ? submit?.id : undefined,
  };
}
