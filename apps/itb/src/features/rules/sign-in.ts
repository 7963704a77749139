import type { Point } from "@itb/driver";
import type { CallListener } from "../../core/session/feature.ts";
import type { Progress } from "../../core/session/progress.ts";
import type { Session } from "../../core/session/session.ts";
import { unlessGone, type View } from "../../core/session/view.ts";
import { ItbError } from "../../protocol/errors.ts";
import { denied, seekApproval } from "./approval.ts";
import type { Pressed } from "./page/pressed.ts";
import { type SignInRule, verdictFor } from "./sign-in-rules.ts";

const rulesOf = new WeakMap<Session, SignInRule[]>();
/** By document, so that one approval covers the name, the password and the button. */
const approvedHosts = new WeakMap<object, Set<string>>();

/** Their text goes to their target, not to what has the focus now. */
const targeted = new WeakSet<Progress>();

export const guardSignIn = (session: Session, rules: SignInRule[]): void => void rulesOf.set(session, rules);

const hostOf = (url: string): string => (URL.canParse(url) ? new URL(url).hostname : "");

/** A form in a frame is held to its own host's rule, and to that of the page around it. */
function hostsToCheck({ session }: Progress, host: string): string[] {
  const rules = rulesOf.get(session);
  if (!rules || session.tabs.pane) return [];
  const hosts = new Set([host || hostOf(session.url), hostOf(session.url)]);
  return [...hosts].filter((each) => verdictFor(each, rules) !== "allow");
}

async function admit(call: Progress, hosts: string[], what: string): Promise<void> {
  const { session } = call;
  const document = session.tab.arrival ?? session.tab;
  const approved = approvedHosts.get(document) ?? new Set<string>();
  approvedHosts.set(document, approved);
  const deniedHost = hosts.find((host) => verdictFor(host, rulesOf.get(session) ?? []) === "deny");
  for (const host of deniedHost === undefined ? hosts.filter((each) => !approved.has(each)) : [deniedHost]) {
    const name = host || "a page without a host";
    const refusal =
      deniedHost === undefined
        ? await seekApproval(session, { kind: "sign_in", host: name, what }, `signing in to ${name}`, call.signal)
        : denied("signing in there");
    if (refusal)
      throw new ItbError("blocked", `You may not ${what} on ${name}: ${refusal.why}.`, refusal.hint, { host });
    approved.add(host);
  }
}

async function checkPress(call: Progress, view: View, pressed: Pressed): Promise<void> {
  const hosts = hostsToCheck(call, hostOf(view.frame.url));
  const ids = hosts.length > 0 ? await unlessGone(view, view.call("controlsPressed", pressed)) : undefined;
  if (!ids?.length) return;
  const { providers, accounts = [] } = await view.call("detectLogin");
  const button = [...providers, ...accounts].find(({ id }) => ids.includes(id));
  if (button) await admit(call, hosts, `press ${JSON.stringify(button.text)}`);
}

async function checkPoint(call: Progress, view: View, point: Point): Promise<void> {
  await checkPress(call, view, { point });
  for (const child of await view.children()) await checkPoint(call, child, child.fromParent(point));
}

const mayPress = ({ command, args }: Progress): boolean =>
  command.mayPress?.(args) ?? (command.kind === "action" && !command.readOnly);

async function pointOf({ session, args }: Progress): Promise<Point | undefined> {
  if ((args.id ?? args.label ?? args.selector) !== undefined) return undefined;
  if (typeof args.x !== "number") return session.tab.mouse.position;
  const { scrollX = 0, scrollY = 0 } = args.page ? await session.view.call("viewport") : {};
  return { x: args.x - scrollX, y: Number(args.y) - scrollY };
}

export const signInListener: CallListener = {
  async onStart(call) {
    const { session, command } = call;
    if (!rulesOf.has(session) || session.tabs.pane || command.target !== "point" || !mayPress(call)) return;
    const point = await pointOf(call);
    if (point) await checkPoint(call, session.view, point);
  },

  async onTarget(call, { view, key }) {
    targeted.add(call);
    if (rulesOf.has(call.session) && mayPress(call)) await checkPress(call, view, { key });
  },

  async onInput(call, { kind, host, password, secret }) {
    const { session } = call;
    if (!rulesOf.has(session) || session.tabs.pane) return;
    if (password || secret)
      return admit(call, hostsToCheck(call, host), password ? "type a password" : "type a secret");
    // Enter or a space presses the button that has the focus.
    const mayActivate =
      kind === "text" ? !targeted.has(call) : /enter|return|space|" "/i.test(JSON.stringify(call.args.keys ?? "enter"));
    if (!mayActivate || session.tab.dialog) return;
    for await (const view of session.view.andBelow()) await checkPress(call, view, { focus: true });
  },
};
