import { DriverError } from "../common/error.ts";

type Capabilities = Record<string, unknown>;

const isObject = (value: unknown): value is Capabilities =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * WebDriver's form of what a user gave, be it plain, with `alwaysMatch` and `firstMatch`, or a whole request's body.
 * `own` holds in any case, and `browserName` unless the user named one. A key may stand in only one of the two parts.
 */
export function requestedCapabilities(
  given: Capabilities,
  own: Capabilities,
  browserName: string,
): { alwaysMatch: Capabilities; firstMatch: Capabilities[] } {
  const { alwaysMatch = {}, firstMatch = [{}], ...plain } = isObject(given.capabilities) ? given.capabilities : given;
  if (!isObject(alwaysMatch) || !Array.isArray(firstMatch) || !firstMatch.every(isObject)) {
    const message = "In capabilities, alwaysMatch is an object and firstMatch a list of objects.";
    throw new DriverError("usage", message, 'Or give them plainly, as in {"browserName":"firefox"}.');
  }
  const always = { ...plain, ...alwaysMatch, ...own };
  const choices = (firstMatch.length > 0 ? firstMatch : [{}]).map((choice) =>
    Object.fromEntries(Object.entries(choice).filter(([name]) => !(name in own))),
  );
  if ("browserName" in always) return { alwaysMatch: always, firstMatch: choices };
  if (!choices.some((choice) => "browserName" in choice))
    return { alwaysMatch: { browserName, ...always }, firstMatch: choices };
  return { alwaysMatch: always, firstMatch: choices.map((choice) => ({ browserName, ...choice })) };
}
