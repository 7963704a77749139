// A grid of words, each inside a random nest of boxes with styles that may hide it.
export const CELL = { width: 128, height: 40 };

const STYLES = [
  "display:contents",
  "display:inline",
  "display:inline-block",
  "display:flex",
  "display:grid",
  "display:none",
  "visibility:hidden",
  "visibility:visible",
  "opacity:0",
  "opacity:.5",
  "opacity:.99",
  "filter:opacity(0)",
  "position:relative",
  "position:relative",
  "position:absolute",
  "position:absolute",
  "position:fixed",
  "position:sticky",
  "position:relative;z-index:-1",
  "position:relative;z-index:1",
  "position:absolute;z-index:2",
  "z-index:3",
  "float:left",
  "overflow:hidden",
  "overflow:hidden;height:0",
  "overflow:clip;width:0",
  "height:0",
  "contain:paint;height:0",
  "clip-path:inset(50%)",
  "clip-path:inset(0)",
  "clip:rect(0 0 0 0)",
  "transform:scale(0)",
  "transform:translateX(2px)",
  "transform:translateX(-300px)",
  "isolation:isolate",
  "will-change:transform",
  "content-visibility:hidden",
  "color:#fff",
  "color:#000",
  "color:#06c",
  "color:transparent",
  "background:#fff",
  "background:#000",
  "background:#06c",
  "background:#0008",
  "font-size:0",
  "font-size:16px",
];
const COVERS = [
  "position:absolute",
  "position:absolute;z-index:1",
  "position:absolute;z-index:-1",
  "position:absolute;opacity:.5",
  "position:absolute;visibility:hidden",
  "position:fixed;z-index:2",
  "position:absolute;background:#000",
  "margin-bottom:-40px",
  "margin-bottom:-40px;opacity:.99",
];

export function nestsPage(seed) {
  let state = seed * 7919;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const cover = () =>
    below(7) ? "" : `<div style="top:0;left:0;width:128px;height:40px;background:#fff;${pick(COVERS)}"></div>`;
  const cells = Array.from({ length: 160 }, (_, index) => {
    const word = `word${index}x`;
    let html = `<b>${word}</b>`;
    for (let depth = 1 + below(4); depth > 0; depth--) {
      html = `${cover()}<div style="${pick(STYLES)};${below(2) ? pick(STYLES) : ""}">${html}</div>${cover()}`;
    }
    return { word, html, x: (index % 8) * CELL.width, y: Math.floor(index / 8) * CELL.height };
  });
  const boxes = cells.map(({ html, x, y }) => `<section style="left:${x}px;top:${y}px">${html}</section>`);
  const style = `body{margin:0;font:16px/20px sans-serif} .wordless b{visibility:hidden}
    section{position:absolute;width:128px;height:40px;contain:paint}`;
  return { html: `<style>${style}</style>${boxes.join("")}`, cells };
}
