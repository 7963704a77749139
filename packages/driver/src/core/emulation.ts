import { DriverError, ProtocolError } from "../common/error.ts";
import { inTime } from "../common/time.ts";
import type { ColorScheme, Size } from "./types.ts";
import type { UserContext } from "./user-context.ts";

/** What pages are told of their surroundings. Whatever is left out is as the browser has it. */
export interface Emulation {
  screen?: Size;
  pixelRatio?: number;
  touch?: boolean;
  colorScheme?: ColorScheme;
  locale?: string;
  timezone?: string;
  geolocation?: { latitude: number; longitude: number };
  userAgent?: string;
  offline?: boolean;
  /** Names of the Permissions API, granted to every origin. */
  permissions?: string[];
}

type Setter<Name extends keyof Emulation> = (context: UserContext, value: Emulation[Name]) => Promise<unknown>;

function override({ browser, id }: UserContext, command: string, params: object): Promise<unknown> {
  return browser.send(`emulation.${command}`, { ...params, userContexts: [id] });
}

const SETTERS: { [Name in keyof Required<Emulation>]: Setter<Name> } = {
  screen: (context, screen) => override(context, "setScreenSettingsOverride", { screenArea: screen ?? null }),
  pixelRatio: ({ browser, id, viewport }, ratio) =>
    browser.send("browsingContext.setViewport", {
      devicePixelRatio: ratio ?? (viewport ? 1 : null),
      userContexts: [id],
    }),
  touch: (context, touch) => override(context, "setTouchOverride", { maxTouchPoints: touch ? 5 : null }),
  colorScheme: (context, scheme) => context.browser.delegate.setColorScheme(context, scheme),
  locale: (context, locale) => override(context, "setLocaleOverride", { locale: locale ?? null }),
  timezone: (context, timezone) => override(context, "setTimezoneOverride", { timezone: timezone ?? null }),
  geolocation: (context, place) => override(context, "setGeolocationOverride", { coordinates: place ?? null }),
  userAgent: (context, userAgent) => override(context, "setUserAgentOverride", { userAgent: userAgent ?? null }),
  offline: (context, offline) =>
    override(context, "setNetworkConditions", { networkConditions: offline ? { type: "offline" } : null }),
  permissions: (context, names) => context.browser.delegate.setPermissions(context, names ?? []),
};

function refusal(name: string, error: unknown): unknown {
  if (!(error instanceof ProtocolError)) return error;
  if (/unknown command|unsupported operation/.test(error.kind))
    return new DriverError("unsupported", `This browser cannot emulate ${name}.`, "Use a current Chromium for this.");
  return new DriverError("usage", `The browser refused the ${name}: ${error.message}`, "Check the value.");
}

/** Sends only what differs. If the browser refuses a part, all goes back to what it was. */
export async function changeEmulation(context: UserContext, from: Emulation, to: Emulation): Promise<void> {
  const set = <Name extends keyof Emulation>(name: Name, values: Emulation): Promise<unknown> =>
    inTime((SETTERS[name] as Setter<Name>)(context, values[name]));
  const names = Object.keys(SETTERS) as (keyof Emulation)[];
  const changed = names.filter((name) => JSON.stringify(from[name]) !== JSON.stringify(to[name]));
  for (const [index, name] of changed.entries()) {
    await set(name, to).catch(async (error) => {
      for (const done of changed.slice(0, index + 1)) await set(done, from).catch(() => {});
      throw refusal(name, error);
    });
  }
}
