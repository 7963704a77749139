import { exposeListeners, type Frame, settle, whenAtRest } from "@itb/driver";
import { type Attributes, diff, render, type Snapshot, type SnapshotNode } from "@itb/transform";
import type { ArgsOf, Call } from "../../spec/command.ts";
import type { viewOptions } from "../../spec/options.ts";
import type { Session } from "../session/session.ts";
import { unlessGone, type View } from "../session/view.ts";
import { type Base, basesOf, keepBase } from "./bases.ts";
import { MOST_ROUNDS, openHosts } from "./closed-roots.ts";
import { lean } from "./lean.ts";
import { controlsIn, nodesOf } from "./nodes.ts";
import { addPictureText } from "./ocr.ts";
import type { Capture, CaptureOptions } from "./page/capture.ts";

export type ViewArgs = ArgsOf<typeof viewOptions> & { timeout: number; controls?: boolean; ocr?: boolean };
export { nodesOf };
/** Text, or with `format: "json"` the tree. */
export type Rendered = string | object;

const FOCUS_ATTRIBUTES = ["focus_id", "caret_position", "selection_start", "selection_end", "selected_text"];
/** Each document numbers its nodes from one, so each frame's are moved to a range of their own. */
const KEYS_A_FRAME = 2 ** 32;
const frameNumbers = new WeakMap<Frame, number>();
let lastFrameNumber = 0;

function moveToTop(tree: Snapshot, view: View): void {
  const frameNumber = frameNumbers.get(view.frame) ?? ++lastFrameNumber;
  frameNumbers.set(view.frame, frameNumber);
  for (const node of nodesOf(tree)) {
    if (node.box) node.box = view.boxToTop(node.box);
    node.section = undefined;
    if (node.key !== undefined) node.key += frameNumber * KEYS_A_FRAME;
    if (node.attributes.suggested_click === undefined) continue;
    const [x = 0, y = 0] = String(node.attributes.suggested_click).split(",").map(Number);
    const point = view.toTop({ x, y });
    node.attributes.suggested_click = `${point.x},${point.y}`;
  }
}

/** Looks again whenever the browser finds a closed shadow root in what was seen. */
async function lookInto(view: View, options: CaptureOptions): Promise<Capture | number> {
  let captured = await view.call("capture", options);
  for (let round = 0; typeof captured === "object" && round < MOST_ROUNDS; round++) {
    const { notices, suspects = [] } = captured;
    if (!(await openHosts(view, suspects))) break;
    captured = (await view.call("capture", { ...options, atRest: false })) as Capture;
    captured.notices.unshift(...notices);
  }
  return captured;
}

/** Reads each cross-origin frame that shows into its `iframe` element. */
async function addFrames(root: Snapshot, tree: Snapshot, view: View, options: CaptureOptions): Promise<void> {
  const frames = [...nodesOf(tree)].filter(({ tag }) => tag === "iframe");
  for (const child of frames.length > 0 ? await view.children() : []) {
    const node = frames.find(({ attributes }) => attributes.id === child.place?.id);
    const { clip, covers } = (!options.full && child.place) || {};
    const wanted = { ...options, within: undefined, earlier: undefined, clip, covers };
    if (node) await exposeListeners(child.frame);
    const inner = node && (await unlessGone(child, lookInto(child, wanted)));
    if (!node || typeof inner !== "object") continue;
    moveToTop(inner.tree, child);
    await addFrames(root, inner.tree, child, options);
    node.children = inner.tree.children;
    if (inner.tree.attributes.truncated) root.attributes.truncated = true;
    if (inner.tree.attributes.focus_id === undefined || root.attributes.focus_id !== node.attributes.id) continue;
    for (const name of FOCUS_ATTRIBUTES)
      if (name in inner.tree.attributes) root.attributes[name] = inner.tree.attributes[name] ?? "";
  }
}

/** While a native dialog is open the page cannot be asked, and the dialog is all that shows. */
function dialogCapture(session: Session): Capture | undefined {
  const { dialog, url } = session.tab;
  if (!dialog) return undefined;
  const {
    width = 1024,
    height = 800,
    scroll_x = 0,
    scroll_y = 0,
  } = { ...session.lastSnapshot?.tree.attributes, ...session.context.viewport };
  const node: SnapshotNode = { tag: "dialog", attributes: { type: dialog.type }, children: [dialog.text] };
  const tree: Snapshot = { tag: "viewport", attributes: { width, height, scroll_x, scroll_y, url }, children: [node] };
  return { tree, document: `dialog ${Math.random()}`, notices: [], debug: [] };
}

/** For a look at the page that has no option of its own for waiting. */
export async function awaitRest({ tab }: Session): Promise<void> {
  await settle(tab, 1000);
}

/** The tree of what shows now, with no events and no secret hidden yet. */
export async function capture(
  session: Session,
  args: Omit<ViewArgs, "format">,
  call: Call,
  base?: Base,
): Promise<Capture> {
  const { pane } = session.tabs;
  if (pane) return { tree: await pane.capture(args), document: pane.url, notices: [], debug: [] };
  const { tab, view } = session;
  const { full, within, graphics, urls } = args;
  const earlier = base && { document: base.document, keys: [...nodesOf(base.tree)].flatMap(({ key }) => key ?? []) };
  const maxChars = args.diff || args.controls ? undefined : args.max_chars;
  const options = {
    full,
    within,
    landmarkFirst: call.brief,
    graphics,
    urls,
    earlier,
    maxChars,
    debug: call.debug && true,
  };
  try {
    await exposeListeners(tab.top);
    const ask = (): Promise<Capture | number> => lookInto(view, { ...options, atRest: !call.signal.aborted });
    const settled = args.no_wait_stable ? undefined : await whenAtRest(tab, args.timeout * 1000, ask);
    const captured = settled ?? ((await lookInto(view, options)) as Capture);
    const { tree } = captured;
    tab.hear(tab.top, captured.notices);
    if (args.frames) await addFrames(tree, tree, view, options);
    if (!settled && !args.no_wait_stable) tree.attributes.stable = false;
    // The browser's own error page has an address of its own.
    if (/^(chrome-error:|about:(net|cert)error)/.test(String(tree.attributes.url))) tree.attributes.url = tab.url;
    return captured;
  } catch (error) {
    // A popup may close itself while it is being looked at.
    if (tab.health === "closed" && (await session.tabs.ensure()) !== tab) return capture(session, args, call);
    return dialogCapture(session) ?? Promise.reject(error);
  }
}

/** What the root says that the page itself does not know. */
export function sessionAttributes({ tab, tabs }: Session): Attributes {
  const count = tabs.all.length + tabs.panes.length;
  if (tabs.pane) return { tabs: count };
  const { position } = tab.mouse;
  return {
    ...(position && { pointer_x: position.x, pointer_y: position.y }),
    ...(tab.status && tab.status >= 400 && { http_status: tab.status }),
    ...(count > 1 && { tabs: count }),
  };
}

/** What shows now, with secrets hidden. */
export interface Look {
  tree: Snapshot;
  /** With `diff`, what has changed; or the tree, marked `whole`, where there is nothing to compare with. */
  shown: Snapshot;
  /** Makes it what the next diff compares with. */
  keep(): void;
}

export async function look(session: Session, args: Omit<ViewArgs, "format">, call: Call): Promise<Look> {
  // A look with other options has a base of its own, and leaves this one.
  const { full, within, graphics, urls, frames, ocr } = args;
  const view = JSON.stringify([full, within, graphics, urls, frames, ocr].map((option) => option || null));
  const earlier = args.diff ? basesOf(session).get(view) : undefined;
  const captured = await capture(session, args, call, earlier);
  Object.assign(captured.tree.attributes, sessionAttributes(session));
  for (const line of captured.debug) call.debug?.(line);
  if (ocr && !session.tabs.pane && !session.tab.dialog) await addPictureText(session.tab, captured.tree, call);

  // Before rendering, which escapes text and may cut through it.
  const tree = session.secrets.redact(captured.tree);
  let shown = earlier?.document === captured.document ? diff(earlier.tree, tree, captured) : tree;
  if (args.diff && shown === tree) shown = { ...tree, attributes: { ...tree.attributes, whole: true } };
  const keep = (): void => {
    // What a cap or a filter has left out was not seen, so the next diff must still have it.
    if (tree.attributes.truncated) return;
    session.lastSnapshot = { tree, scope: { full, within, graphics, urls, frames } };
    if (!args.controls) keepBase(session, view, { tree, document: captured.document });
  };
  return { tree, shown, keep };
}

export async function takeSnapshot(
  session: Session,
  args: ViewArgs,
  call: Call,
  { withEvents = true } = {},
): Promise<Rendered> {
  const { shown, keep } = await look(session, args, call);
  const events = withEvents ? session.secrets.redact(await session.said.forSnapshot()) : [];
  // Events come first, so that a cap does not cut them off.
  const told = { ...shown, children: [...events, ...(args.controls ? controlsIn(shown) : shown.children)] };
  const printed = call.brief && args.format === "outline" ? lean(told) : told;
  const whole = render(printed, { format: args.format });
  const fits = whole.length <= (args.max_chars ?? whole.length);
  if (fits) keep();
  const text = fits ? whole : render(printed, { format: args.format, maxChars: args.max_chars });
  return args.format === "json" ? JSON.parse(text) : text;
}
