import type { Browser, Emulation, Size } from "@itb/driver";
import * as z from "zod";
import type { ArgsOf } from "../../spec/command.ts";
import { flag, list } from "../../spec/options.ts";
import { operator } from "../../spec/traits.ts";

const HANDHELD: Record<string, Size | undefined> = {
  phone: { width: 390, height: 844 },
  tablet: { width: 820, height: 1180 },
};

function placeOf(text: string): Emulation["geolocation"] {
  const [, latitude, longitude] = (/^\s*([-+]?[\d.]+)\s*,\s*([-+]?[\d.]+)\s*$/.exec(text) ?? []).map(Number);
  const isOnEarth =
    latitude !== undefined && longitude !== undefined && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  return isOnEarth ? { latitude, longitude } : undefined;
}

const localeOf = (text: string): string => Intl.getCanonicalLocales(text.replace("_", "-"))[0] ?? text;
/** Firefox minds the letter case. A name that is right stays, though Node may know the zone by an older one. */
function zoneOf(timeZone: string): string {
  const known = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  return known.toLowerCase() === timeZone.toLowerCase() ? known : timeZone;
}

function checked(read: (text: string) => unknown, expected: string, description: string): z.ZodOptional<z.ZodString> {
  const isValid = (text: string): boolean => {
    try {
      return Boolean(read(text));
    } catch {
      return false;
    }
  };
  return z.string().refine(isValid, `expected ${expected}`).optional().describe(description);
}

export const emulationOptions = {
  device: z
    .enum(["phone", "tablet", "desktop"])
    .optional()
    .describe("The size, user agent and touch screen of such a device"),
  color_scheme: z.enum(["light", "dark"]).optional().describe("The color scheme that pages are told to prefer"),
  locale: checked(localeOf, "a language tag such as de-DE", "The language and formats, such as de-DE"),
  timezone: checked(zoneOf, "a time zone such as Asia/Tokyo", "The time zone, such as Asia/Tokyo"),
  geolocation: checked(placeOf, "LAT,LON such as 52.5,13.4", "The position, as LAT,LON; it needs --grant geolocation"),
  user_agent: checked((text) => /^[ -~]+$/.test(text), "one line of ASCII", "The user agent"),
  grant: operator(list("Permissions for every site, such as geolocation or notifications").optional()),
  offline: flag("Cut the network; --offline=false restores it"),
};

export type Settings = ArgsOf<typeof emulationOptions>;

export const sizeOf = (device: Settings["device"]): Size | undefined => HANDHELD[device ?? ""];

/** The same browser, on Android. */
function handheldAgent({ kind, version }: Browser, isPhone: boolean): string {
  const major = Number.parseInt(version, 10);
  return kind === "firefox"
    ? `Mozilla/5.0 (Android 14; ${isPhone ? "Mobile" : "Tablet"}; rv:${major}.0) Gecko/${major}.0 Firefox/${major}.0`
    : `Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${major}.0.0.0 ${isPhone ? "Mobile " : ""}Safari/537.36`;
}

/** The pixel ratio stays 1, so that a point in a picture is the same point in the page. */
export function emulationOf(settings: Settings, browser: Browser): Emulation {
  const { device, color_scheme, locale, timezone, geolocation, user_agent, grant, offline } = settings;
  const screen = sizeOf(device);
  return {
    screen,
    touch: (screen && browser.emulatesTouch) || undefined,
    userAgent: user_agent ?? (screen && handheldAgent(browser, device === "phone")),
    colorScheme: color_scheme,
    locale: locale && localeOf(locale),
    timezone: timezone && zoneOf(timezone),
    geolocation: geolocation === undefined ? undefined : placeOf(geolocation),
    offline: offline || undefined,
    permissions: grant,
  };
}
