import { is } from "./dom.ts";
import { refuse } from "./expose.ts";
import { fieldBehind } from "./fields.ts";
import { held } from "./handles.ts";

interface Place {
  node: Node;
  offset: number;
}

function checkRange(end: number, length: number): void {
  if (end > length)
    refuse("not_actionable", `The text has only ${length} characters.`, `Give offsets from 0 to ${length}.`);
}

function blockOf(node: Node, root: Element): Element | null {
  let block = node.parentElement;
  while (block && block !== root && getComputedStyle(block).display.startsWith("inline")) block = block.parentElement;
  return block;
}

/** The place before each character as it reads, and one after the last. A line end counts as one character. */
function placesIn(root: Element): Place[] {
  const places: Place[] = [];
  let end: Place = { node: root, offset: 0 };
  let [lastBlock, afterSpace]: [Element | null, boolean] = [null, true];
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (node.nodeName === "BR" && node.nextSibling) places.push(end);
    if (node.nodeType !== Node.TEXT_NODE || !parent?.checkVisibility()) continue;
    const { data } = node as Text;
    const folds = /^(normal|nowrap)$/.test(getComputedStyle(parent).whiteSpace);
    const block = blockOf(node, root);
    if (folds && block !== lastBlock && !data.trim()) continue;
    if (lastBlock && block !== lastBlock) places.push(end);
    afterSpace ||= block !== lastBlock;
    lastBlock = block;
    for (let offset = 0; offset < data.length; offset++) {
      const isSpace = /[ \t\n]/.test(data.charAt(offset));
      if (!(folds && isSpace && afterSpace)) {
        places.push({ node, offset });
        end = { node, offset: offset + 1 };
      }
      afterSpace = isSpace;
    }
  }
  return [...places, end];
}

/** False if the field has no selection API, so that keys must do it. */
export function selectText(key: string, start: number, end: number): boolean {
  const target = held(key);
  if (target.localName === "body" && !(target as HTMLElement).isContentEditable) {
    refuse("not_actionable", "No field has the focus.", "Give a target, such as --id.");
  }
  const element = (fieldBehind(target) ?? target) as HTMLElement;
  if (is(element, "input") || is(element, "textarea")) {
    checkRange(end, element.value.length);
    element.focus();
    if (element.selectionStart === null) return false;
    element.setSelectionRange(start, end);
    return true;
  }
  const places = placesIn(element);
  checkRange(end, places.length - 1);
  const [from, to] = [places[start], places[end]] as [Place, Place];
  if (element.isContentEditable) element.focus();
  else (element.ownerDocument.activeElement as HTMLElement | null)?.blur();
  element.ownerDocument.getSelection()?.setBaseAndExtent(from.node, from.offset, to.node, to.offset);
  return true;
}
