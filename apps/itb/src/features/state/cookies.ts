import type { Cookie } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import type { Progress } from "../../core/session/progress.ts";
import { ItbError } from "../../protocol/errors.ts";
import { spelled, usage } from "../../spec/arguments.ts";
import type { ArgsOf } from "../../spec/command.ts";
import { flag, text } from "../../spec/options.ts";
import { load } from "./loading.ts";
import { writtenCookie } from "./state-file.ts";

const attributes = {
  value: text("The value for set; takes {{secret:NAME}}. NAME=VALUE in one word does too"),
  path: text("The path for set (/)"),
  expires: z.number().positive().optional().describe("When it ends, in Unix seconds; by default with the session"),
  http_only: flag("Hide it from scripts"),
  secure: flag("Send it over HTTPS alone"),
  same_site: z.enum(["Strict", "Lax", "None"]).optional().describe("Its SameSite rule"),
};

const options = {
  action: z.enum(["list", "set", "clear"]).default("list").describe("What to do"),
  name: text("The cookie's name; list and clear take all without it"),
  url: text("Only the cookies for this address; set takes the active tab's by default"),
  domain: text("Only this domain's; with a leading dot, set gives it to the hosts below too"),
  ...attributes,
};

type Given = ArgsOf<typeof options>;

function webAddress(address: string, call: Progress): URL {
  const url = new URL(address === call.session.url ? address : call.session.admit(address, call));
  if (/^https?:$/.test(url.protocol)) return url;
  throw usage("Only a web address has cookies. Give --url or --domain.", "cookies");
}

async function set(args: Given, call: Progress): Promise<Cookie> {
  const { context, secrets, url: here } = call.session;
  const [, name = "", value = ""] =
    args.value === undefined ? (/^([^=]*)=(.*)$/s.exec(args.name ?? "") ?? []) : ["", args.name, args.value];
  const domain = args.domain ?? webAddress(args.url ?? here, call).hostname;
  const cookie: Cookie = {
    name,
    value: secrets.reveal(value, domain.replace(/^\./, ""), call),
    domain,
    path: args.path ?? "/",
    expires: args.expires ?? -1,
    httpOnly: args.http_only ?? false,
    secure: args.secure ?? (args.same_site === "None" || /^__(Host|Secure)-/.test(name)),
    sameSite: args.same_site ?? "Lax",
    sameSiteUnset: args.same_site === undefined,
  };
  if ((await load(context, { cookies: [cookie], origins: [] })).cookies > 0) return cookie;
  const hint = "Check its domain and expiry, and that it has no semicolon or line end and at most 4,096 bytes.";
  throw new ItbError("not_kept", `The browser did not take the cookie ${name}.`, hint);
}

export const cookies = defineQuery({
  name: "cookies",
  summary: "Lists, sets or clears the session's cookies.",
  examples: ["cookies work list", "cookies work set theme dark", "cookies work clear sid --domain shop.test"],
  positional: ["action", "name", "value"],
  options,
  anyTab: true,
  secretsIn: ({ name, value }) => [name, value],
  check(args) {
    const stray = Object.keys(attributes).find((key) => args[key as keyof Given] !== undefined);
    if (args.action !== "set" && stray) throw usage(`Only cookies set takes ${spelled(stray)}.`, "cookies");
    if (args.action === "set" && !(args.value === undefined ? /^[^=]+=/ : /^[^=]+$/).test(args.name ?? ""))
      throw usage("cookies set needs a NAME and a VALUE.", "cookies");
  },
  stepKind: () => "unsaved",
  async run({ context }, args, call): Promise<{ cookies?: Partial<Cookie>[]; cleared?: number }> {
    const { action, name, url, domain } = args;
    if (action === "set") return { cookies: [writtenCookie(await set(args, call))] };
    const isAll = (name ?? url ?? domain) === undefined;
    const bare = (host: string): string => host.replace(/^\./, "").toLowerCase();
    const found = (await context.cookies.list(url === undefined ? undefined : webAddress(url, call))).filter(
      (cookie) => cookie.name === (name ?? cookie.name) && bare(cookie.domain) === bare(domain ?? cookie.domain),
    );
    if (action === "list") return { cookies: found.map(writtenCookie) };
    if (isAll && context.id === "default" && context.browser.origin === "attached")
      throw new ItbError(
        "usage",
        "That would sign the browser's owner out of every site.",
        "Give a NAME, --url or --domain.",
      );
    if (isAll) await context.cookies.clear();
    else await Promise.all(found.map((cookie) => context.cookies.remove(cookie)));
    return { cleared: found.length };
  },
});
