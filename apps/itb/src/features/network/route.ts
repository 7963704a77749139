import { setTimeout as sleep } from "node:timers/promises";
import type { Header, InterceptedRequest, RequestVerdict } from "@itb/driver";
import * as z from "zod";
import { defineQuery } from "../../core/call/define.ts";
import type { Session } from "../../core/session/session.ts";
import { ItbError } from "../../protocol/errors.ts";
import { usage } from "../../spec/arguments.ts";
import { flag, list, text } from "../../spec/options.ts";
import { withTraits } from "../../spec/traits.ts";
import { parseHeader } from "./headers.ts";
import { matchesUrl } from "./url-glob.ts";

interface Route {
  glob: string;
  /** Without it and `abort`, the request is only delayed. */
  answer?: { status: number; headers: Header[]; body: string };
  abort?: boolean;
  delay?: number;
  hits: number;
}

const MOST_ROUTES = 100;
const LONGEST_BODY = 10_000_000;
const LONGEST_DELAY_S = 3600;

const routing = new WeakMap<Session, { routes: Route[]; stop(): Promise<void> }>();
const routesOf = (session: Session): Route[] => routing.get(session)?.routes ?? [];

function typeOf(body: string): string {
  if (/^\s*[[{]/.test(body)) return "application/json";
  return /^\s*</.test(body) ? "text/html" : "text/plain";
}

/** A page on another origin must be let to read the answer, or it would only see a failure. */
function corsHeaders({ headers }: InterceptedRequest, own: Header[]): Header[] {
  const asked = (name: string): string | undefined => headers.find((header) => header.name === name)?.value;
  if (!asked("origin")) return [];
  return Object.entries({
    "allow-origin": asked("origin"),
    "allow-credentials": "true",
    "allow-methods": asked("access-control-request-method"),
    "allow-headers": asked("access-control-request-headers"),
    "expose-headers": own.map(({ name }) => name).join(","),
  }).flatMap(([name, value]) => (value ? { name: `access-control-${name}`, value } : []));
}

async function answer(session: Session, request: InterceptedRequest): Promise<RequestVerdict | undefined> {
  const route = routesOf(session).findLast(({ glob }) => matchesUrl(request.url, glob));
  if (!route) return undefined;
  if (route.answer && request.headers.some(({ name }) => name === "access-control-request-method"))
    return { respond: { status: 204, headers: corsHeaders(request, []) } };
  route.hits++;
  if (route.delay) await sleep(route.delay * 1000, undefined, { ref: false });
  if (route.abort) return { abort: true };
  if (!route.answer) return undefined;
  const { status, headers, body } = route.answer;
  const defaults = [
    { name: "content-type", value: `${typeOf(body)}; charset=utf-8` },
    // Under no-store, Chromium would never end a request whose body the page does not read.
    { name: "cache-control", value: "no-cache" },
    ...corsHeaders(request, headers),
  ].filter(({ name }) => !headers.some((header) => header.name === name));
  return { respond: { status, headers: [...defaults, ...headers], body } };
}

/** Requests are paused only while there are routes. */
async function setRoutes(session: Session, routes: Route[]): Promise<void> {
  const before = routing.get(session);
  if (routes.length > 0) {
    const stop = before?.stop ?? (await session.context.intercept((request) => answer(session, request)));
    routing.set(session, { routes, stop });
  } else if (routing.delete(session)) await before?.stop();
}

export function inheritRoutes(fork: Session, source: Session): Promise<void> {
  return setRoutes(
    fork,
    routesOf(source).map((route) => ({ ...route, hits: 0 })),
  );
}

export const route = defineQuery({
  name: "route",
  summary: "Answers matching requests in the server's place. Without a glob, it lists the routes.",
  examples: [
    "route work '*/api/stock' --status 503 --body @error.json",
    "route work '*/ads/*' --abort",
    "route work --clear",
  ],
  positional: ["glob"],
  options: {
    glob: z.string().min(1).optional().describe("The addresses; * is any text. The newest route that matches wins"),
    status: z.int().min(200).max(599).optional().describe("The answer's status (200)"),
    body: withTraits(text("The answer's text, or @FILE"), { atFile: true }),
    header: list("The answer's headers, each NAME:VALUE").optional(),
    delay: withTraits(
      z
        .number()
        .min(0)
        .max(LONGEST_DELAY_S)
        .optional()
        .describe("Wait this long first; alone, it only slows the server's answer"),
      { placeholder: "SECONDS" },
    ),
    abort: flag("Fail the request, as if the network had"),
    clear: flag("Remove the route with this glob, or all"),
  },
  tool: "extra",
  anyTab: true,
  check({ glob, status, body, header, delay, abort, clear }) {
    const answers = (status ?? body ?? header) !== undefined;
    const says = answers || abort || delay !== undefined;
    if (clear && says) throw usage("--clear takes nothing but a glob.", "route");
    if (glob === undefined && says) throw usage("route needs a GLOB, such as '*/api/*'.", "route");
    if (abort && answers) throw usage("--abort gives no answer, so it takes no --status, --body or --header.", "route");
    if ((body?.length ?? 0) > LONGEST_BODY) throw usage("A route's body has at most 10 million characters.", "route");
    for (const written of header ?? []) parseHeader(written, "route");
  },
  stepKind: () => "unsaved",
  async run(session, { glob, status, body, header, delay, abort, clear }) {
    const others = routesOf(session).filter((each) => glob !== undefined && each.glob !== glob);
    if (clear && glob !== undefined && others.length === routesOf(session).length)
      throw new ItbError("not_found", `There is no route ${glob}.`, "List them: itb route SESSION");
    if (clear) await setRoutes(session, others);
    else if (glob !== undefined) {
      if (others.length >= MOST_ROUTES) throw usage(`A session has at most ${MOST_ROUTES} routes.`, "route");
      const answers = !abort && ((status ?? body ?? header) !== undefined || delay === undefined);
      const headers = (header ?? []).map((written) => parseHeader(written, "route"));
      const answer = answers ? { status: status ?? 200, headers, body: body ?? "" } : undefined;
      await setRoutes(session, [...others, { glob, answer, abort, delay, hits: 0 }]);
    }
    return {
      routes: routesOf(session).map(({ glob, answer, ...rest }) => ({ glob, status: answer?.status, ...rest })),
    };
  },
});
