import { refuse } from "@itb/driver/page";
import { type Description, type Match, matchOf, reader } from "../../../core/page/reader.ts";

export function find(text: string, limit: number): Match[] {
  return reader.find(text, limit).map(matchOf);
}

export type QueryMatch = Omit<Description, "control" | "disabled" | "in_view"> & { attribute?: string | null };

export function query(
  selector: string,
  attribute: string | undefined,
  limit: number,
): { matches: QueryMatch[]; count: number } {
  const all = reader.bySelector(selector);
  const matches = all.slice(0, limit).map((element) => {
    const { id, text, visible, x, y, width, height } = reader.describe(element);
    const value = attribute === undefined ? undefined : Element.prototype.getAttribute.call(element, attribute);
    // Frameworks mirror a field's value in this attribute.
    const isPassword =
      value && attribute?.toLowerCase() === "value" && (element as HTMLInputElement).type === "password";
    return { id, text, visible, x, y, width, height, attribute: isPassword ? "•".repeat([...value].length) : value };
  });
  return { matches, count: all.length };
}

export function shownHtml(selector?: string): string {
  const parts = selector === undefined ? undefined : reader.bySelector(selector);
  if (parts?.length === 0)
    refuse("not_found", `Nothing matches ${selector}.`, "Leave --selector out to read the whole page.");
  return reader.shownHtml(parts);
}
