import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { ClickOptions, Point, Spot } from "@itb/driver";
import type { Box } from "@itb/transform";
import { ItbError } from "../../protocol/errors.ts";
import type { Deadline } from "../session/deadline.ts";
import type { Session } from "../session/session.ts";
import type { View } from "../session/view.ts";
import { nodesOf } from "../snapshot/snapshot.ts";
import { type Located, locate, type Target } from "./locate.ts";
import type { Aim, Edge, Hit } from "./page/aiming.ts";

/** A target that a click would now reach. `point` is its own view's. */
export interface Aimed extends Located {
  point: Point;
  spot: Spot;
  hit: Hit;
}

export interface AimOptions {
  /** Moves the pointer there, and then checks that it is still on the target. */
  hover?: boolean;
  /** Hovers, and then clicks. */
  click?: ClickOptions;
  /** A disabled control may be hovered over, but not used. */
  allowDisabled?: boolean;
  mayScroll?: boolean;
  /** Just inside this edge, instead of the middle. */
  edge?: Edge;
}

type Problem = Exclude<Aim, { point: Point }> | { problem: "disabled" };

/** A hover effect may move the target once, so even a call with no time left aims again. */
const FREE_RETRIES = 2;
/** The page tells where a press landed before the browser confirms the click, but the two may pass each other. */
const VERDICT_LAG_MS = 20;
/** A page that answers no sooner is busy with what the click began. */
const BUSY_MS = 1000;
/** At most; a page without scripts, or in the background, may never tell of them. */
const TWO_FRAMES_MS = 150;

async function explainCover({ view, key, id }: Located, cover: Hit): Promise<ItbError> {
  const named = (control: { id: string; text: string }): string => `${control.id}, ${JSON.stringify(control.text)}`;
  const { close, controls } = await view.call("wayOutOf", cover.id, key);
  const hint = close
    ? `Close it with a click on ${named(close)}.`
    : controls.length > 0
      ? `Close or use it first. It has: ${controls.map(named).join("; ")}`
      : "Wait until it has gone, or try the key Escape.";
  return new ItbError("covered", `${id} is covered by ${named(cover)}.`, hint, {
    cover: { id: cover.id, text: cover.text },
    close,
  });
}

function explain({ id }: Located, problem: Exclude<Problem, { problem: "covered" }>): ItbError {
  const [state, hint] = {
    hidden: ["is hidden", "Open or hover over what holds it first."],
    out_of_view: ["cannot be brought into the viewport", "Take a snapshot, and use a control that shows."],
    moving: ["does not hold still", "Give a longer --timeout, or click by -x and -y."],
    edge_hidden: ["has that edge covered or cut off", "Scroll it clear, or give -x and -y."],
    disabled: ["is disabled", "Do what the page needs first."],
  }[problem.problem];
  return new ItbError("not_actionable", `${id} ${state}.`, hint ?? "");
}

/** What keeps a point of a cross-origin frame from being reached through the documents around it. */
async function blockedAbove(view: View, point: Point): Promise<Problem | undefined> {
  if (!view.parent || !view.place) return undefined;
  const outer = view.toParent(point);
  const cover = await view.parent.call("coverOver", view.place.key, outer);
  if (cover) return cover === "out_of_view" ? { problem: cover } : { problem: "covered", cover };
  return blockedAbove(view.parent, outer);
}

/** False if the press was stopped, since the target had gone from under the pointer. */
async function clickGuarded({ tab }: Session, view: View, spot: Spot, options: ClickOptions): Promise<boolean> {
  const lands = view.call("pressLands").catch(() => true);
  // The question must go first, for a navigation that the click begins would hold it up.
  await nextTurn();
  await tab.mouse.click(spot, options);
  if (await Promise.race([lands, sleep(VERDICT_LAG_MS, false)])) return true;
  return Promise.race([view.call("endPress").catch(() => true), sleep(BUSY_MS, true)]);
}

async function tryAim(session: Session, located: Located, options: AimOptions): Promise<Aimed | Problem> {
  const { hover, click, allowDisabled, edge, mayScroll = true } = options;
  const aim = await located.view.call("aim", located.key, mayScroll, edge);
  if (!("point" in aim)) return aim;
  if (aim.hit.disabled && !allowDisabled) return { problem: "disabled" };
  const view = await located.view.refreshed();
  const blocked = await blockedAbove(view, aim.point);
  if (blocked) {
    if (mayScroll) await view.call("bringIntoView", located.key);
    return blocked;
  }
  const spot = view.spot(aim.point);
  if (hover || click) {
    // A header may shrink, or a section be laid out, in answer to the scrolling.
    if (aim.scrolled) await Promise.race([view.call("afterTwoFrames").catch(() => {}), sleep(TWO_FRAMES_MS)]);
    await session.tab.mouse.move(spot);
    const isStill =
      !(await blockedAbove(view, aim.point)) &&
      (await view.call("isStillAt", located.key, aim.point, click !== undefined));
    if (!isStill || (click && !(await clickGuarded(session, view, spot, click)))) return { problem: "moving" };
  }
  return { ...located, ...aim, view, spot };
}

/** Scrolls to a target, and waits for it to appear, hold still and come uncovered. */
export async function aimAt(
  session: Session,
  target: Target | Located,
  deadline: Deadline,
  options: AimOptions = {},
): Promise<Aimed> {
  for (let tries = 0; ; tries++) {
    const located = "key" in target ? target : await locate(session, target, deadline);
    // A page that renders afresh may replace the element between two looks; the target then names the new one.
    const aimed = await tryAim(session, located, options).catch((error): Problem => {
      if (error.code !== "stale" || "key" in target || session.tab.obstacle) throw error;
      return { problem: "moving" };
    });
    if (!("problem" in aimed)) return aimed;
    const isWorthAnother = tries < FREE_RETRIES && (aimed.problem === "moving" || located.view.parent !== undefined);
    if (!(await deadline.pause()) && !isWorthAnother)
      throw aimed.problem === "covered" ? await explainCover(located, aimed.cover) : explain(located, aimed);
  }
}

export function clickOn(session: Session, target: Target | Located, deadline: Deadline): Promise<Aimed> {
  return aimAt(session, target, deadline, { click: {} });
}

/** What lies at a point of the viewport, also inside cross-origin frames. */
export async function probe(top: View, at: Point): Promise<{ spot: Spot; view: View; hit?: Hit }> {
  for (let [view, point] = [top, at]; ; ) {
    const { frameKey, ...hit } = (await view.call("hitAt", point)) ?? { id: "", text: "", control: false };
    const inner = frameKey ? (await view.children()).find(({ place }) => place?.id === hit.id) : undefined;
    if (!inner) return { spot: { ...view.spot(point), x: at.x, y: at.y }, view, hit: hit.id ? hit : undefined };
    [view, point] = [inner, inner.fromParent(point)];
  }
}

/** A caller's coordinates as a point of the viewport. `page` says whether they were read from the document's corner. */
export async function placeInView(
  session: Session,
  given: Point,
  fromPage = false,
): Promise<Point & { page: boolean }> {
  const { width, height, scrollX, scrollY } = await session.view.call("viewport");
  const { x, y } = given;
  const lies = (point: Point, box: Box): boolean =>
    point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
  const isInView = (point: Point): boolean => lies(point, { x: 0, y: 0, width, height });
  if (!fromPage && isInView({ x, y })) return { x, y, page: false };
  const last = session.lastSnapshot?.tree;
  // A box that the viewport's edge cuts is in the snapshot, so a point in it was meant as it is.
  const isInBox = !fromPage && last !== undefined && [...nodesOf(last)].some(({ box }) => box && lies({ x, y }, box));
  const shifted = { x: x - scrollX, y: y - scrollY };
  if (!isInBox && isInView(shifted)) return { ...shifted, page: true };
  const message = `${x},${y} is outside the viewport, which is ${width} by ${height} and scrolled to ${scrollX},${scrollY}.`;
  throw new ItbError("not_actionable", message, "Scroll there first, or give a target, which is scrolled to.");
}
