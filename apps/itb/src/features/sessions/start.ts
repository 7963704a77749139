import type * as z from "zod";
import { openSession } from "../../client/open-session.ts";
import { defineLocal } from "../../spec/command.ts";
import { startDeclaration } from "../../spec/session-options.ts";

export const startWith = (sessionOptions: z.ZodRawShape) =>
  defineLocal({
    ...startDeclaration(sessionOptions),
    async run(args, call) {
      const { report, connection } = await openSession(call, { ...args, tied: call.hold !== undefined });
      if (call.hold) call.hold(connection);
      else connection.close();
      return report;
    },
  });
