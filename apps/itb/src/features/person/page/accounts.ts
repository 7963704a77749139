/** A control that signs in as someone whom the page already knows. */
export interface Account {
  id: string;
  text: string;
  email?: string;
}

export interface Control {
  element: Element;
  id: string;
  text: string;
}

const EMAIL = /[\p{L}\p{N}._%+*•-]{1,64}@[\p{L}\p{N}*•-]+(?:\.[\p{L}\p{N}-]+)+/u;
const CHOOSER =
  /\b(choose|pick|select|switch) (an? |your )?account|\b(use|add) (another|a different) account|konto (aus)?wählen|(choisir|choisissez|sélectionnez) un compte|(elige|selecciona) una cuenta/i;
const AS_SOMEONE = /^(continue|sign in|log in) as (?!(an? )?(guest|visitor|different|another))\S/i;
const ABOUT_ONE = /^(remove|forget|delete|sign out|log out|open menu|more)\b/i;

/** The accounts among the buttons. An address is one only on a page for signing in or choosing. */
export function accountsAmong(buttons: Control[], titles: string, isSignIn: boolean): Account[] {
  const offersChoice = isSignIn || CHOOSER.test(titles) || buttons.some(({ text }) => CHOOSER.test(text));
  return buttons.flatMap(({ element, id, text }) => {
    // By its lines, since a name may join them with no space.
    const email = EMAIL.exec(`${(element as HTMLElement).innerText ?? ""}\n${text}`)?.[0];
    const writesTo = /^mailto:/i.test(element.getAttribute("href") ?? "");
    const isOffer =
      AS_SOMEONE.test(text) || (offersChoice && email !== undefined && !writesTo && !ABOUT_ONE.test(text));
    return isOffer ? { id, text, email } : [];
  });
}
