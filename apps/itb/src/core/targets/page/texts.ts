import { typedText, wasTyped } from "@itb/driver/page";
import { reader } from "../../page/reader.ts";

const MOST_PLACES = 50;
const MOST_ON_A_SPLASH = 5;

const fold = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

/** Whether the page says that it is not ready: by a sign made for that, or as an application's splash screen does. */
export function saysLoading(): boolean {
  const signs = reader.bySelector("[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])");
  if (signs.slice(0, MOST_PLACES).some((sign) => reader.describe(sign).in_view)) return true;
  return reader.showsText("loading") && reader.controls().length <= MOST_ON_A_SPLASH;
}

export const ageOfDocument = (): number => performance.now();

/** Whether a text shows anywhere but in a field that it was typed into. */
export function showsUntyped(text: string): boolean {
  if (!reader.showsText(text)) return false;
  const isTyped = (element: Element): boolean => fold(typedText(element) ?? "").includes(fold(text));
  if (!wasTyped((typed) => fold(typed).includes(fold(text)))) return true;
  return !reader.find(text, MOST_PLACES).every(isTyped);
}
