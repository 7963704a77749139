// Ways of hiding a word, by the reason that --debug gives, and ways of only seeming to. `$` stands for the word.
const BLACK_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACwAAAAAAQABAAACAkQBADs=";
const CLEAR_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
const fill = "position:absolute;top:0;left:0;width:100%;height:100%";
const under = (cover) => `<div style="position:relative"><span id="$">$</span>${cover}</div>`;
const styled = (style) => `<div id="$" style="${style}">$</div>`;
const within = (outer, inner = "") => `<div style="${outer}">${styled(inner)}</div>`;

export const HIDING = {
  "display: none": { gone: styled("display:none"), attribute: `<div id="$" hidden>$</div>` },
  "visibility: hidden": { unseen: styled("visibility:hidden"), inherited: within("visibility:collapse") },
  transparent: {
    faded: styled("opacity:0"),
    multiplied: within("opacity:.1", "opacity:.1"),
    filtered: styled("filter:opacity(0)"),
    clear: styled("color:transparent"),
    unfilled: styled("-webkit-text-fill-color:transparent"),
    perceptual: styled("color:oklch(0.5 0.1 20 / 0)"),
    unpainted: `<svg height="20"><text id="$" y="15" fill="none">$</text></svg>`,
  },
  "masked out": {
    masked: styled("mask-image:linear-gradient(transparent,transparent)"),
    unmasked: styled("mask-image:linear-gradient(#000,#000);mask-size:0 0"),
  },
  "turned away": { flipped: styled("backface-visibility:hidden;transform:rotateY(180deg)") },
  "of no size": { minute: styled("font-size:1px"), squashed: styled("transform:scaleY(.05)") },
  "clipped or out of view": {
    pinhole: styled("width:1px;height:1px;overflow:hidden"),
    slit: styled("width:3px;overflow:hidden"),
    snipped: styled("position:absolute;clip:rect(0 0 0 0)"),
    circled: styled("clip-path:circle(0)"),
    pointed: styled("clip-path:polygon(0 0,0 0,0 0)"),
    contained: styled("contain:paint;height:0"),
    indented: styled("text-indent:200%;overflow:hidden;white-space:nowrap"),
    pushed: styled("height:4px;padding-top:0;line-height:60px;overflow:clip"),
  },
  "under an opaque element": {
    buried: under(`<div style="${fill};background:#eee"></div>`),
    untouchable: under(`<div style="${fill};background:#eee;pointer-events:none"></div>`),
    graded: under(`<div style="${fill};background:linear-gradient(red,blue)"></div>`),
    pictured: under(`<img src="${BLACK_PIXEL}" style="${fill}">`),
    painted: under(
      `<canvas id="pad" style="${fill}"></canvas><script>pad.getContext("2d").fillRect(0,0,300,150)</script>`,
    ),
    overframed: under(`<iframe style="${fill};border:0" srcdoc="<body bgcolor=gray>"></iframe>`),
    pasted: `<style>#$::after{content:"";${fill};background:#eee}</style>${styled("position:relative")}`,
    sunk: within("background:#eee", "position:relative;z-index:-1"),
    halved: under(
      `<i style="${fill};height:50%;background:red"></i><i style="${fill};top:50%;height:50%;background:red"></i>`,
    ),
  },
  "in its background's colour": {
    white: styled("color:#fff"),
    nearly: styled("color:#fdfdfd"),
    matched: within("background:#246", "color:#246"),
    tinted: `<div style="background:#000"><div style="background:#fff8">${styled("color:#888")}</div></div>`,
    even: within("background:linear-gradient(#246,#246)", "color:#246"),
    backed: `<div style="position:relative"><div style="${fill};background:#000"></div>${styled("position:relative")}</div>`,
    shadowed: styled("color:#fff;text-shadow:0 0 2px #fff"),
  },
  "its content, as it is closed": { folded: `<details id="$"><summary>More</summary>$</details>` },
  "its content, under content-visibility: hidden": { skipped: styled("content-visibility:hidden") },
};

/** Hidden too, though for a reason that depends on the browser or on the view. */
export const ALSO_HIDING = {
  zero: styled("font-size:0"),
  shrunk: styled("scale:0"),
  banished: styled("position:absolute;left:-9999px"),
  raised: styled("position:fixed;top:-99px"),
  trapped: within("transform:scale(1);height:0;overflow:hidden", "position:fixed"),
  caught: within("clip-path:inset(50%)", "position:fixed;top:0"),
  fallback: `<canvas width="9" height="9"><p hidden>.</p></canvas><noscript>$</noscript>`,
  unslotted: `<div><template shadowrootmode="open"></template>$</div>`,
  unopened: `<dialog>$</dialog><div popover>$</div>`,
  ghostly: `<style>#$::before{content:"$";opacity:0}</style><div id="$"></div>`,
  whitewashed: `<style>#$::before{content:"$";color:#fff}</style><div id="$"></div>`,
  dwarfed: `<style>#$::before{content:"$";font-size:0}</style><div id="$">.</div>`,
  flattened: `<style>#$::after{content:"$";display:block;height:0;overflow:hidden}</style><div id="$">.</div>`,
  dotted: styled("-webkit-text-security:disc"),
  hyphenated: `<div style="width:9px;height:20px;overflow-y:clip">shown-$</div>`,
  linked: `<a href="#">Go <span style="opacity:0">$</span></a>`,
  entered: `<input value="$" style="color:transparent">`,
  benighted: `<iframe style="height:20px" srcdoc="<meta name=color-scheme content=dark><body style=margin:0;color:#121212>$"></iframe>`,
  framed: `<iframe style="height:20px;opacity:0" srcdoc="$"></iframe>`,
};

export const SEEMING = {
  restored: within("visibility:hidden", "visibility:visible"),
  boxless: within("display:contents;opacity:0;overflow:hidden"),
  dim: styled("opacity:.3"),
  inverted: styled("color:#fff;filter:invert(1)"),
  nocturnal: `<iframe style="height:20px" srcdoc="<meta name=color-scheme content=dark><body style=margin:0>$"></iframe>`,
  spilling: within("height:0;margin-bottom:20px"),
  floating: within("height:0;margin-bottom:20px", "float:left"),
  pinned: within("height:0;overflow:hidden", "position:fixed;right:0;top:0"),
  escaping: within("height:0;overflow:hidden", "position:absolute;right:0;top:30px"),
  inline: `<span style="overflow:hidden;height:0">$</span>`,
  glazed: under(`<div style="${fill}"></div>`),
  smoked: under(`<div style="${fill};background:#0004"></div>`),
  windowed: under(`<img src="${CLEAR_PIXEL}" style="${fill}">`),
  backdropped: under(`<div style="${fill};background:#eee;z-index:-1"></div>`),
  overtaken: `${styled("")}<div style="margin-top:-20px;height:20px;background:#eee"></div>`,
  outranking: `<div style="position:relative">${styled("position:relative;z-index:2")}<div style="${fill};z-index:1;background:#eee"></div></div>`,
  cut: styled("background:linear-gradient(red,blue);background-clip:text;color:transparent"),
  haloed: styled("color:#fff;text-shadow:0 0 2px #000"),
  stroked: styled("color:transparent;-webkit-text-stroke:1px #000"),
  posed: within(`background:url(${BLACK_PIXEL})`, "color:#fff"),
  underlaid: `<style>#$::before{content:"";${fill};z-index:-1;background:#000}</style>${styled("position:relative;color:#fff")}`,
  inset: styled("box-shadow:inset 0 0 0 99px #000;color:#fff"),
  blended: within("background:#fff", "color:#fff;mix-blend-mode:difference"),
  drawn: `<svg height="20"><rect width="99" height="20"/><text y="15" fill="#fff">$</text></svg>`,
  added: `<style>#$::after{content:attr(id)}</style><div id="$"></div>`,
  upright: styled("writing-mode:vertical-rl;position:absolute;right:0;top:99px"),
  tilted: styled("rotate:20deg;width:99px"),
  unflipped: within(
    "transform:rotateY(180deg);transform-style:preserve-3d",
    "backface-visibility:hidden;transform:rotateY(180deg)",
  ),
};

export const pageOf = (ways) =>
  `<body style="margin:0;font:14px/20px sans-serif">${Object.entries(ways)
    .map(([word, html]) => html.replaceAll("$", `${word}x`))
    .join("\n")}`;
