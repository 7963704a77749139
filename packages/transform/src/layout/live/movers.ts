import { NUDGE } from "../layout.ts";

const PLACING =
  /(?:^|; )(?:(position)|(transform|translate|rotate|scale|float|order|offset(?:-path)?|grid-(?:area|row[a-z-]*))|(top|right|bottom|left|inset[a-z-]*)|margin[a-z-]*): ([^;!]*)/g;

/** Whether declarations, as a browser writes them out, can move a box away from its place in the flow. */
export function moves(declarations: string): boolean {
  PLACING.lastIndex = 0;
  for (let found = PLACING.exec(declarations); found; found = PLACING.exec(declarations)) {
    const [, position, mover, offset, text = ""] = found;
    if (position || mover) {
      if (!/^(static|relative|none|0|auto) ?$/.test(text)) return true;
    } else if (offset || /(^|[ (])-[\d.]/.test(text)) {
      const lengths = text.trim().split(" ");
      // A margin that is positive keeps a box in its order.
      if (lengths.some((length) => (offset || /(^|\()-[\d.]/.test(length)) && !isNudge(length))) return true;
    }
  }
  return false;
}

function isNudge(length: string): boolean {
  const [, amount, unit] = length.match(/^-?([\d.]+)(px|r?em|%)$/) ?? [];
  return length === "auto" || Number(amount) * (unit === "px" ? 1 : unit === "%" ? 1000 : NUDGE) <= NUDGE;
}
