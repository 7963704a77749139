import { reader } from "../../page/reader.ts";

const LONGEST_PLACE = 100;

/** The words around the first place of each text. */
export function placesOf(texts: string[]): string[] {
  const places = texts.flatMap((text) => reader.find(text, 1)).map((element) => reader.describe(element).text);
  return [...new Set(places.map((place) => place.slice(0, LONGEST_PLACE)))];
}
