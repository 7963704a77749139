// A word for a control or icon whose name has no letters.

import { attribute, classesOf, get, inputType, isElement, tagOf } from "../dom/nodes.ts";
import type { Part } from "../scene/part.ts";
import { FIELDS, tagSet } from "../scene/tags.ts";
import { plainText } from "../scene/text.ts";
import type { LayoutTree } from "../visibility/layout-tree.ts";
import { cut } from "../words.ts";
import { headerAbove, textBeside } from "./beside.ts";
import { portName } from "./ports.ts";
import { CONTROL_WORDS } from "./vocabulary.ts";

const LONGEST_GUESS = 40;
const ICON_CLASS =
  /^(?:fa[a-z]?|bi|mdi|ion|ti|ri|la|bx[sl]?|ph|pi|lucide|octicon|feather|typcn|zmdi|oi|codicon)-(.+)|(?:^|[-_])(?:glyph)?icons?[-_]+(.+)|^(.+?)[-_]+icon$/;
/** Words that tell of looks and frameworks, not of purpose. */
const NOISE = /* @__PURE__ */ tagSet(
  "alt fill filled outline outlined solid regular light brands fw xs sm md lg xl small large btn button link icon icons svg img " +
    "image nav item js ui ios is has active default primary secondary tool wrapper container inner content block inline flex " +
    "float pull text bg col row form control input custom rounded circle corner all state widget hover focus true false stack " +
    "www index html htm php png jpg jpeg gif webp com org http https void javascript material spin inverse muted white center only " +
    "thin mui ant root anticon codicon box cell header holder label element component div span wrap outer visible size id horizontal vertical",
);

/** A library's prefix is short, and a generated name often has no vowel. */
const isWord = (word: string): boolean =>
  CONTROL_WORDS.has(word) ||
  (/^(\p{L}{3,}|to|in|on|by|go|ok|no|[^a-z\d]{2})$/u.test(word) && /[^b-df-hj-np-tv-xz]/.test(word));

function wordsIn(name: string | null | undefined): string {
  const words =
    (name ?? "")
      .slice(0, 200)
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => isWord(word) && !NOISE.has(word));
  // A long name begins with its library and its panel.
  const distinct = [...new Set(telling)];
  return cut(distinct.slice(distinct.length > 3 ? -2 : 0).join(" "), LONGEST_GUESS);
}

const fileName = (address: string | null | undefined): string =>
  !address || /^(data|blob|javascript):/i.test(address)
    ? ""
    : (address
        .replace(/\?[^#]*/, "")
        .split(/[/#]/)
        .findLast(Boolean) ?? "");

function firstFew(root: Element): Element[] {
  const found = [root];
  for (let index = 0; index < found.length && found.length < 12; index++) {
    const element = found[index] as Element;
    for (
      let child: Node | null = get(element, "firstChild");
      child && found.length < 12;
      child = get(child, "nextSibling")
    ) {
      if (isElement(child)) found.push(child);
    }
  }
  return found;
}

function iconNameIn(className: string): string | undefined {
  const [, ofSet, following, preceding] = className.match(ICON_CLASS) ?? [];
  // Most of a long name such as `el-tree-node__expand-icon` tells whose icon it is.
  return ofSet ?? following ?? (preceding && /[-_].*[^-_][-_]/.test(preceding) ? controlWordsIn(preceding) : preceding);
}

const controlWordsIn = (name: string): string =>
  name
    .split(/[-_]+|(?=[A-Z])/)
    .filter((word) => CONTROL_WORDS.has(word.toLowerCase()))
    .join(" ");

/** From the names that icon sets give their icons. */
export function guessFromIcon(root: Element): string {
  for (const element of firstFew(root)) {
    const tag = tagOf(element);
    const names = [
      ...classesOf(element).map(iconNameIn).reverse(),
      ...["data-icon", "data-feather", "data-lucide", "icon"].map((name) => attribute(element, name)),
      tag.endsWith("icon") ? attribute(element, "name") : "",
      tag === "svg" ? attribute(element, "data-testid") : "",
      tag === "use" ? fileName(attribute(element, "href") ?? attribute(element, "xlink:href")) : "",
    ];
    const guess = names.map(wordsIn).find(Boolean);
    if (guess) return guess;
  }
  return "";
}

export function guessFromStyle(part: Part): string {
  const pictures = ["background-image", "content", "mask-image"].map((property) => part.style(property)).join();
  return wordsIn(fileName(pictures.match(/url\("?([^")]*)/)?.[1])) || guessFromClasses(part.element);
}

function guessFromClasses(element: Element): string {
  const plain = classesOf(element).filter((name) => !/[\d:[]|^[a-z]{1,2}-(?!.*[a-z]{4})/.test(name));
  // A class of one word may name a thing of this page's own, such as a chess piece.
  return (
    plain.map(controlWordsIn).map(wordsIn).findLast(Boolean) ??
    plain
      .filter((name) => /^[a-z]{4,12}$/.test(name))
      .map(wordsIn)
      .findLast(Boolean) ??
    ""
  );
}

export function guessLabel(tree: LayoutTree, part: Part, field: Element): string {
  const own = (...names: string[]): string | undefined =>
    names.map((name) => wordsIn(attribute(field, name))).find(Boolean);
  if (FIELDS.has(tagOf(field))) {
    const follows = /^(checkbox|radio)$/.test(inputType(field));
    const before = (!follows && headerAbove(tree, part)) || textBeside(tree, part, false);
    const beside = follows && !before.endsWith(":") ? textBeside(tree, part, true) : before;
    return guessFromIcon(part.element) || beside || own("name", "id") || "";
  }
  const port = portName(tree, part);
  if (port) return port;
  const picture = firstFew(field).find((element) => tagOf(element) === "img");
  return (
    guessFromIcon(field) ||
    own("data-action", "data-widget", "data-handler", "data-testid", "name", "id") ||
    wordsIn(fileName(attribute(field, "href"))) ||
    wordsIn(fileName(picture && attribute(picture, "src"))) ||
    guessFromStyle(part) ||
    (/^[×✕✖✗]$/.test(plainText(tree, part, 2)) ? "close" : textBeside(tree, part, false))
  );
}
