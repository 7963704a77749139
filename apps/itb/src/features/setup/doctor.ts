import { findBrowser } from "@itb/driver";
import * as z from "zod";
import { openSession } from "../../client/open-session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { browserFolder } from "../../protocol/home.ts";
import { logFile } from "../../protocol/log.ts";
import { homeOf } from "../../protocol/store.ts";
import { defineLocal } from "../../spec/command.ts";
import { browserOptions, openOptions } from "../../spec/session-options.ts";
import { checkVersion } from "./versions.ts";

const PAGE = `data:text/html,<button id="b" onclick="textContent='Pressed'">Press</button>`;

export const doctor = defineLocal({
  name: "doctor",
  summary: "Checks the browsers' versions, and the set-up with a real launch, a click and a snapshot.",
  examples: ["doctor", "doctor --browser firefox"],
  options: {
    browser: browserOptions.browser,
    executable: browserOptions.executable,
    no_sandbox: browserOptions.no_sandbox,
  },
  async run(args, call) {
    const began = performance.now();
    const { report, connection } = await openSession(call, {
      ...z.object(openOptions).parse({ ...args, url: PAGE }),
      tied: true,
    });
    const session = report.session_id;
    try {
      const { snapshot } = await connection.request(call, {
        session,
        command: "cursor",
        args: { id: "b", click: true, snapshot: true },
      });
      if (!String(snapshot).includes(">Pressed<")) {
        throw new ItbError(
          "no_browser",
          "The browser starts, but a click did not reach its page.",
          "Update it, or run: itb install",
        );
      }
      const { value } = await connection.request(call, {
        session,
        command: "eval",
        args: { source: "navigator.userAgent" },
      });
      const installed = (["chromium", "firefox"] as const).flatMap(
        (kind) => findBrowser({ kind, downloadFolder: browserFolder(homeOf(call)) }) ?? [],
      );
      return {
        version: ITB_VERSION,
        runtime: process.versions.deno ? `deno ${process.versions.deno}` : `node ${process.versions.node}`,
        home: homeOf(call),
        log: logFile(homeOf(call)),
        browsers: await Promise.all(installed.map(checkVersion)),
        user_agent: value,
        seconds: Number(((performance.now() - began) / 1000).toFixed(1)),
      };
    } finally {
      await connection.request(call, { operation: "stop", params: { session } }).finally(() => connection.close());
    }
  },
});
