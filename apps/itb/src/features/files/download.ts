import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { ActionWaiter } from "@itb/driver";
import * as z from "zod";
import { defineAction } from "../../core/call/define.ts";
import { type OutputFile, outputFile } from "../../core/policy/files.ts";
import { Deadline } from "../../core/session/deadline.ts";
import type { Session } from "../../core/session/session.ts";
import { checkTarget, type Located, locate } from "../../core/targets/locate.ts";
import { clickOn } from "../../core/targets/pointing.ts";
import { ItbError } from "../../protocol/errors.ts";
import { checkChoice } from "../../spec/arguments.ts";
import { targetOptions, text } from "../../spec/options.ts";
import { saveAddress } from "./save-address.ts";

/** A button may first ask a server for the file. */
const BEGIN_S = 5;

/** For a button, whose file has no address until it is clicked. */
async function saveByClick(
  session: Session,
  button: Located,
  path: OutputFile,
  deadline: Deadline,
  loadSeconds: number,
  signal: AbortSignal,
): Promise<void> {
  const waiter = new ActionWaiter(session.tab);
  const earlier = new Set(session.said.ofKind("download"));
  await clickOn(session, button, deadline);
  const begin = new Deadline(Math.min(BEGIN_S, loadSeconds), { signal });
  do {
    await waiter.wait(loadSeconds * 1000);
    await session.saving;
    if (session.failure) throw session.failure;
    const event = session.said.ofKind("download").find((download) => !earlier.has(download));
    const kept = event?.path;
    if (!kept) continue;
    if (kept !== path) await session.writeFile(path, createReadStream(kept)).then(() => rm(kept));
    event.path = path;
    return;
  } while (await begin.pause());
  throw new ItbError(
    "not_actionable",
    `${button.id} was clicked, but began no download.`,
    "Target a link, an image or a video.",
  );
}

export const download = defineAction({
  name: "download",
  summary: "Saves a file, image or video with the session's cookies.",
  examples: ["download work /export.csv -o export.csv", "download work --selector 'img.chart' -o chart.png"],
  positional: ["url"],
  options: {
    url: text("The address; one that begins with / is on the page's site"),
    ...targetOptions,
    output: z.string().describe("The file to write"),
  },
  tool: "extra",
  waitsForPage: true,
  check(args) {
    checkTarget("download", args);
    checkChoice("download", args, ["url", "id", "label", "selector"], true);
  },
  stepKind: () => "sets",
  async run(session, args, call) {
    const path = outputFile(call, args.output);
    const deadline = call.deadline(args.timeout);
    const located = args.url === undefined ? await locate(session, args, deadline) : undefined;
    const onSite =
      args.url?.startsWith("/") && /^https?:/.test(session.tab.url)
        ? new URL(args.url, session.tab.url).href
        : args.url;
    const address = located ? await located.view.call("sourceOf", located.key) : onSite;
    if (located && address?.startsWith("file:") && !located.view.frame.url.startsWith("file:")) {
      throw new ItbError(
        "blocked",
        "A web page may not link to this machine's files.",
        "Download from the web instead.",
      );
    }
    if (address !== undefined) {
      const url = session.policy.admit(address, call);
      await saveAddress(session, located?.view ?? session.view, url, path, call.deadline(args.load_timeout));
    } else if (located) await saveByClick(session, located, path, deadline, args.load_timeout, call.signal);
    return { path };
  },
});
