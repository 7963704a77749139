import { afterAll, expect, test } from "vitest";
import { Itb } from "../support/itb.ts";

const itb = new Itb();
afterAll(() => itb.close());

const styled = (style) => `<p style="${style}">$</p>`;
const within = (outer, inner) => `<div style="${outer}">${styled(inner)}</div>`;
const each = (styles) => styles.split("|").map((style) => styled(style.trim()));

const HIDDEN = [
  ...each(`color:oklch(1 0 0) | color:hsl(0 0% 100%) | color:#fff;text-shadow:0 0 2px white | background:currentcolor
    | font:1px Arial | font-size:.1rem | transform:scale(.1) | scale:1 0 | zoom:.01 | transform:rotateX(90deg)
    | filter:opacity(2%) | display:none;display:bogus | opacity:0;animation:undefined-frames 1s forwards
    | clip-path:inset(50% 50%) | clip-path:circle(0) | position:absolute;clip:rect(0,9px,0,0) | contain:paint;height:0
    | width:2px;overflow:hidden | margin:0 0 0 -9999px | translate:-9999px | transform:translate3d(0,-200em,0)
    | position:absolute;right:9999px | position:absolute;left:-950px | position:relative;left:9999px
    | position:fixed;left:0;transform:translateX(-100%) | position:fixed;left:-250px;width:250px | text-indent:100%
    | -webkit-mask:linear-gradient(transparent,#0000) | backface-visibility:hidden;transform:rotateY(.5turn)`),
  within("opacity:.1", "opacity:.1"),
  within("transform:scale(.3)", "transform:scale(.3)"),
  within("background:linear-gradient(#246,#246)", "color:#246"),
  `<div style="background:#000">${within("background:#fff8", "color:#888")}</div>`,
  `${"<div>".repeat(40)}${styled("color:#fff")}${"</div>".repeat(40)}`,
  '<style>.outer{ .inner{display:none} }</style><div class="outer"><p class="inner">$</p></div>',
  '<svg><text fill="none">$</text></svg>',
  '<table bgcolor="336699"><tr><td><font color="#336699">$</font></table>',
];

const SHOWN = [
  ...each(`color:oklch(0.3 0.1 250) | color:#fff;text-shadow:0 0 2px black | color:#fff;filter:invert(1) | display:bogus
    | clip-path:inset(0 10% 0 0) | margin-left:-4px | transform:scale(.9) | transform:scaleX(-1) | rotate:90deg
    | mask-image:linear-gradient(to right,black 80%,transparent) | height:0;min-height:20px;overflow:hidden
    | margin-left:-9999px;padding-left:9999px | position:relative;left:50%;width:1920px;margin-left:-960px
    | float:left;margin-left:-960px | display:flex;transform:translateX(-2048px) | box-shadow:inset 0 0 0 99px #000;color:#fff`),
  within("opacity:.8", "opacity:.8"),
  within("display:contents;opacity:0", ""),
  within("display:flex;flex-direction:column", "height:0;flex:1;overflow:auto"),
  within("overflow:auto", "position:relative;left:5000px"),
  within(
    "transform:rotateY(180deg);transform-style:preserve-3d",
    "backface-visibility:hidden;transform:rotateY(180deg)",
  ),
  `<style>@keyframes arrive{to{opacity:1}}</style>${styled("opacity:0;animation:arrive 1ms forwards")}`,
  '<div style="background:#000"><button>$</button></div>',
  "<style>x-card:not(:defined){display:none}</style><x-card>$</x-card>",
];

test.each(["fetch", "transform"])("%s leaves out what style alone hides, and nothing else", async (command) => {
  const ways = [...HIDDEN, ...SHOWN];
  const page = itb.file(
    "page.html",
    `<!doctype html>${ways.map((way, index) => way.replace("$", `way${index}x`)).join("")}`,
  );
  const output = await itb.text(command, page);
  expect(ways.filter((_, index) => output.includes(`way${index}x`))).toEqual(SHOWN);
});

test.each(["fetch", "transform"])("%s prints a page that waits for a script to show or to size it", async (command) => {
  const page = itb.file(
    "page.html",
    "<style>html{opacity:0}body{visibility:hidden;font-size:.14rem}</style><script></script><p>Halibut",
  );
  expect(await itb.text(command, page)).toContain("Halibut");
});
