import type { Size } from "@itb/driver";
import { defineAction } from "../../core/call/define.ts";
import type { SetUp } from "../../core/session/feature.ts";
import type { Session } from "../../core/session/session.ts";
import type { Args } from "../../spec/command.ts";
import { flag } from "../../spec/options.ts";
import { viewportOf } from "../../spec/session-options.ts";
import { assertResizable, setViewport } from "./resize.ts";
import { emulationOf, emulationOptions, type Settings, sizeOf } from "./settings.ts";

interface Emulated {
  settings: Settings;
  /** The size to go back to when it is no longer a handheld device. */
  desktop?: Size;
}

const emulated = new WeakMap<Session, Emulated>();

function settingsIn(args: Args): Settings {
  return Object.fromEntries(
    Object.keys(emulationOptions).flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])),
  );
}

/** What the settings promise and this session does not get. */
function shortfalls({ context }: Session, { device, geolocation, grant }: Settings): { note?: string } {
  const notes = [
    sizeOf(device) && !context.browser.emulatesTouch && "This browser emulates no touch screen.",
    geolocation && !grant?.includes("geolocation") && "Pages get the position only with --grant geolocation.",
  ].filter(Boolean);
  return notes.length > 0 ? { note: notes.join(" ") } : {};
}

export function emulationAtStart(options: Args & Partial<Size>): SetUp {
  const settings = settingsIn(options);
  return async (session, _, source) => {
    const { context } = session;
    if (source) {
      emulated.set(session, emulated.get(source) ?? { settings });
      // It must first load its page; `fork` cuts the network afterwards.
      await context.emulate({ ...source.context.emulation, offline: undefined });
      return undefined;
    }
    const size = sizeOf(settings.device);
    if (size) {
      assertResizable(session);
      await context.resize({ width: options.width ?? size.width, height: options.height ?? size.height });
    }
    await context.emulate(emulationOf(settings, context.browser));
    emulated.set(session, { settings, desktop: size && viewportOf({}) });
    return shortfalls(session, settings);
  };
}

export const emulate = defineAction({
  name: "emulate",
  summary:
    "Sets the device, language, place or network that pages see. Calls add up; refresh for what a page reads once.",
  examples: [
    "emulate work --device phone --color-scheme dark",
    "emulate work --locale de-DE --timezone Europe/Berlin",
    "emulate work --reset",
  ],
  options: { ...emulationOptions, reset: flag("First end all emulation") },
  tool: "extra",
  stepKind: () => "sets",
  async run(session, args, call) {
    const { context } = session;
    const before = emulated.get(session) ?? { settings: {} };
    const kept = args.reset ? {} : before.settings;
    const settings = { ...kept, ...settingsIn(args) };
    if (args.grant) settings.grant = [...new Set([...(kept.grant ?? []), ...args.grant])];
    const handheld = sizeOf(settings.device);
    const size = args.device || args.reset ? (handheld ?? before.desktop) : undefined;
    if (size) assertResizable(session);
    await context.emulate(emulationOf(settings, context.browser));
    emulated.set(session, { settings, desktop: handheld && (before.desktop ?? context.viewport) });
    if (size) await setViewport(session, size, call);
    session.tab.noteCause();
    return { emulation: settings, ...shortfalls(session, settings) };
  },
});
