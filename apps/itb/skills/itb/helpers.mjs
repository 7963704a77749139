// Examples for ITB_HOME/workspace/helpers.mjs. Every export of that file is in scope in `itb run`.

/** Brings an element into view, and gives a function from shares of its box (0 to 1) to a point. */
async function pointsIn(session, selector) {
  await session.scroll({ selector });
  const { x, y, width, height } = (await session.query({ selector })).matches.find((match) => match.visible);
  return (across, down) => ({ x: Math.round(x + across * (width - 1)), y: Math.round(y + down * (height - 1)) });
}

/** Clicks at a share of an element's box: 0.5, 0.5 is its middle. For sliders, maps and canvases. */
export async function clickAtShare(session, selector, across, down = 0.5) {
  const at = await pointsIn(session, selector);
  return session.cursor({ ...at(across, down), click: true });
}

/** Draws one wavy stroke across a signature pad. */
export async function sign(session, selector = "canvas") {
  const at = await pointsIn(session, selector);
  const [first, ...rest] = Array.from({ length: 17 }, (_, step) => at(0.1 + step * 0.05, 0.5 + 0.3 * Math.sin(step)));
  return session.cursor({ ...first, drag_to: rest.map(({ x, y }) => `${x},${y}`) });
}

/** Scrolls a list that loads as it goes, until the text turns up. Gives its first match, or undefined at the end. */
export async function scrollUntil(session, text, mostScrolls = 50) {
  for (let scrolls = 0; scrolls <= mostScrolls; scrolls++) {
    const [match] = (await session.find({ text })).matches;
    if (match) return match;
    const { moved } = await session.scroll({ y: 700, relative: true, diff: true });
    if (!moved) break;
  }
  return undefined;
}
