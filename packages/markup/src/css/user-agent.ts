/** A browser's own styles, as far as they decide what shows and how it flows. */
export const USER_AGENT_CSS = `
html, body, address, article, aside, blockquote, center, dd, details, dialog, dir, div, dl, dt, fieldset, figcaption,
figure, footer, form, frame, frameset, h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend, listing, main, menu, nav, ol,
optgroup, option, p, plaintext, pre, search, section, summary, ul, xmp, text, foreignObject { display: block }
li, details > summary:first-of-type { display: list-item }
details > summary:first-of-type { list-style-type: disclosure-closed }
button, input, marquee, meter, progress, select, textarea { display: inline-block }
slot { display: contents }
ruby { display: ruby }
rt { display: ruby-text }
table { display: table; text-indent: 0 }
caption { display: table-caption }
colgroup { display: table-column-group }
col { display: table-column }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
td, th { display: table-cell }
area, base, basefont, datalist, head, link, meta, noembed, noframes, param, rp, script, style, template, title,
dialog:not([open]), [popover]:not(dialog[open]), math annotation, math annotation-xml, svg desc, svg metadata { display: none }
[hidden]:not([hidden="until-found" i]) { display: none }
[hidden="until-found" i] { content-visibility: hidden }
input[type="hidden"], audio:not([controls]), svg defs, svg symbol { display: none !important }
dialog { position: absolute }
listing, plaintext, pre, xmp { white-space: pre }
textarea { white-space: pre-wrap }
nobr { white-space: nowrap }
ol { list-style-type: decimal }
ul, menu { list-style-type: disc }
ol[type="a" s], li[type="a" s] { list-style-type: lower-alpha }
ol[type="A" s], li[type="A" s] { list-style-type: upper-alpha }
ol[type="i" s], li[type="i" s] { list-style-type: lower-roman }
ol[type="I" s], li[type="I" s] { list-style-type: upper-roman }
a:any-link { cursor: pointer; color: #00e }
label, button, select { cursor: default }
input, textarea { cursor: text }
button, input, select, textarea { color: #000; font-size: 13.333px; text-indent: 0; text-transform: none }
s, strike, del { text-decoration-line: line-through }
u, ins { text-decoration-line: underline }
b, strong, th, h1, h2, h3, h4, h5, h6 { font-weight: 700 }
i, em, cite, dfn, var, address { font-style: italic }
code, kbd, samp, tt, listing, plaintext, pre, xmp, textarea { font-family: monospace }
sup { vertical-align: super }
sub { vertical-align: sub }
q::before { content: open-quote }
q::after { content: close-quote }
[dir="rtl"] { direction: rtl }
[dir="ltr"] { direction: ltr }
`;
