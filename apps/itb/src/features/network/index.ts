import { defineFeature } from "../../core/session/feature.ts";
import { consoleCommand } from "./console.ts";
import { credentialOptions, giveKeys, readKeys, takeLogins } from "./credentials.ts";
import { followExchanges } from "./exchanges.ts";
import { network } from "./network.ts";
import { inheritRoutes, route } from "./route.ts";

export const feature = defineFeature({
  commands: [consoleCommand, network, route],
  sessionOptions: credentialOptions,
  listener: { onStart: takeLogins },
  prepare(options, call) {
    const keys = readKeys(options, call);
    return async (session, _, source) => {
      followExchanges(session);
      for (const text of [...(options.http_auth ?? []), ...(options.header ?? [])]) session.secrets.expect(text, call);
      await giveKeys(session, keys, source);
      if (source) await inheritRoutes(session, source);
      return undefined;
    };
  },
});
