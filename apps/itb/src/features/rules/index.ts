import { defineFeature } from "../../core/session/feature.ts";
import { usage } from "../../spec/arguments.ts";
import { ruleOptions } from "./options.ts";
import { guardSignIn, signInListener } from "./sign-in.ts";
import { parseSignInRules } from "./sign-in-rules.ts";
import { guardWrites, writesListener } from "./writes.ts";

export const feature = defineFeature({
  commands: [],
  sessionOptions: ruleOptions,
  prepare({ writes, allow_writes, sign_in }) {
    if (allow_writes && !writes) throw usage("--allow-writes goes with --writes ask or --writes deny.", "start");
    const signIn = sign_in && parseSignInRules(sign_in);
    return async (session) => {
      if (signIn) guardSignIn(session, signIn);
      if (writes && writes !== "allow") await guardWrites(session, writes, allow_writes ?? []);
      return undefined;
    };
  },
  listener: {
    ...writesListener,
    ...signInListener,
    async onStart(call) {
      await signInListener.onStart?.(call);
      await writesListener.onStart?.(call);
    },
  },
});
