const A = `<p class="a" id="i">yes</p>`;
const shown = (css) => `<style>${css}</style>${A}`;
const hidden = (css) => `<style>${css}</style><p class="a" id="i">no</p><div>yes</div>`;
const list = (css, words) =>
  `<style>${css}{display:none}</style><div>${words
    .split(" ")
    .map((word) => `<p>${word}</p>`)
    .join("")}</div>`;
const shadow = (inner, light = "") =>
  `<x-a class="h"><template shadowrootmode="open">${inner}</template>${light}</x-a>`;

/** On each of these pages a browser shows every "yes" and no "no". */
export const CASCADE_CASES = {
  "an id beats many classes": shown("#i{display:block} p.a.a.a{display:none}"),
  "the later rule wins": hidden(".a{display:block} .a{display:none}"),
  "a rule that is repeated": hidden("p{display:none} p{display:block} p{display:none} div{p{display:block}}"),
  "an exact place or value": `<style>p:nth-child(2),[data-k="A"],.x + p{display:none}</style><div><p data-k=a>yes<p>no<p data-k=A class=x>no<p>no<p>yes</div>`,
  "important beats inline": `<style>p{display:none!important}</style><p style="display:block">no</p>yes`,
  "inline important beats important": `<style>#i{display:none ! IMPORTANT}</style><p id=i style="display:block!important">yes</p>`,
  ":where counts nothing": shown("p{display:block} :where(#i){display:none}"),
  ":is counts its strongest": hidden(":is(#x,p){display:none} .a{display:block}"),
  "an author's rule beats hidden": `<style>p{display:block}</style><p hidden>yes</p><div hidden>no</div>`,
  "no layer beats a layer": shown("p{display:block} @layer x{#i{display:none}}"),
  "layers rank as first named": hidden("@layer x,y; @layer y{p{display:none}} @layer x{#i{display:block}}"),
  "important reverses layers": hidden("@layer x{p{display:none!important}} #i{display:block!important}"),
  "a layer beats its sublayers": hidden("@layer x{p{display:none}} @layer x.y{#i{display:block}}"),
  "revert-layer": hidden("@layer x{p{display:none}} p{display:block} #i{display:revert-layer}"),
  revert: shown("p{display:none} #i{display:revert}"),
  "all: unset": shown("p{display:none} #i{all:unset}"),
  "media that applies": hidden("@media only screen and (min-width:48em) and (orientation:landscape){p{display:none}}"),
  "media ranges": hidden("@media (1000px < width <= 1024px) and (height >= 800px){p{display:none}}"),
  "media that does not": shown(
    "@media print,(max-width:1023.98px),(prefers-color-scheme:dark),(odd:1),not all{p{display:none}}",
  ),
  "not print": hidden("@media not print{p{display:none}}"),
  "a sheet's own media": `<style media="print">p{display:none}</style><style type="text/less">p{display:none}</style>${A}`,
  supported: hidden("@supports (display:grid) and (not (display:odd)) and selector(:has(a)){p{display:none}}"),
  unsupported: shown(
    "@supports (odd:1) or (display:-ms-grid){p{display:none}} @supports not (gap:1px){p{display:none}}",
  ),
  nesting: `<style>div{color:red; p{display:none} > .b{display:none} .c &{display:none} &.d{display:none}}</style>
    <div><p>no</p><b class=b>no</b>yes</div><p>yes</p><section class=c><div>no</div></section><div class=d>no</div>`,
  "nested media, and declarations after it": hidden("p{@media print{display:block} b:hover{color:red} display:none}"),
  "custom properties": hidden(":root{--a:var(--b);--b:none} p{display:var(--a)}"),
  "a fallback": hidden("p{display:var(--none,var(--nor,none))}"),
  "a cycle": shown("p{display:none} #i{--a:var(--b);--b:var(--a);display:var(--a)}"),
  "an invalid value is skipped": hidden("p{display:none;display:odd} #i{display:-ms-flexbox}"),
  "an unknown selector drops its list": shown("p,p:odd{display:none} p,::-moz-odd{display:none} p,{display:none}"),
  "but not inside :is": hidden(":is(p,p:odd){display:none}"),
  "broken rules are skipped": hidden(`@odd x{y{z}} a{color:;;"}";b:(})} /*}*/ <!-- p{*zoom:1;DISPLAY:NONE`),
  escapes: `<style>.md\\:w-1\\/2,.\\32 x{display:none}</style><p class="md:w-1/2">no</p><p class="2x">no</p>yes`,
  attributes: `<style>[data-s="Off" i],[class*=hid],[lang|=fr]{display:none}</style><p data-s=off>no<p class=xhidx>no<p lang=fr-CA>no<p>yes`,
  "nth-child": list("p:nth-child(2n + 1)", "no yes no yes"),
  "nth-last-of-type": list("p:nth-last-of-type(-n+2)", "yes no no"),
  "nth-child of": list(":nth-child(2 of p:not(:first-child))", "yes yes no"),
  siblings: list("p:first-child + p ~ p", "yes yes no no"),
  ":has": `<style>div:has(> p b),h2:has(+ h3){display:none}</style><div><p><b>no</b></div><div><b>yes</b></div><h2>no</h2><h3>yes</h3>`,
  ":checked and :hover": `<style>p{display:none} :checked + p,div:hover p{display:block}</style><div><input type=radio checked><p>yes</p><input type=radio><p>no</p></div>`,
  visibility: `<div style="visibility:hidden">no <b style="visibility:visible">yes</b></div>`,
  "a fade-in that lasts": `<style>@keyframes in{to{opacity:1}} p{opacity:0;animation:0s in forwards} div{opacity:0}</style><p>yes</p><div>no</div>`,
  "shadow trees keep their styles": `<style>b{display:none}</style>${shadow("<style>i{display:none}</style><b>yes</b><i>no</i>")} <i>yes</i>`,
  ":host": `${shadow("<style>:host(.h){display:none}</style>no")}${shadow("<style>:host(.h) > b{display:none}</style><b>no</b>yes")}`,
  "::slotted and ::part": `<style>x-a::part(q){display:none}</style>${shadow("<style>::slotted(b){display:none}</style><u part=q>no</u><slot></slot>", "<b>no</b><i>yes</i>")}`,
  "closed things":
    "<dialog>no</dialog><div popover>no</div><details><summary>yes</summary>no</details><noscript><p>yes</p></noscript>",
  "text for screen readers": hidden("p{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0 0 0 0)}"),
  "clipped by a path": hidden("p{clip-path:inset(50%)}"),
  collapsed: hidden("p{max-height:0;overflow:hidden}"),
  "kept open by padding": shown("p{height:0;padding:0 0 56%;overflow:hidden}"),
  "off the screen": hidden("p{position:absolute;left:-999em}"),
  "of no size": hidden("p{font:0/0 a}"),
};
