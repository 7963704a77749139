import { typedText, wasTyped } from "@itb/driver/page";
import { reader } from "../../page/reader.ts";

const MOST_PLACES = 50;

const fold = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

/** Whether a text shows anywhere but in a field that it was typed into. */
export function showsUntyped(text: string): boolean {
  if (!reader.showsText(text)) return false;
  const isTyped = (element: Element): boolean => fold(typedText(element) ?? "").includes(fold(text));
  if (!wasTyped((typed) => fold(typed).includes(fold(text)))) return true;
  return !reader.find(text, MOST_PLACES).every(isTyped);
}
