// Runs in the page, as the text of one function, so it uses nothing outside itself.

export interface Trial {
  /** A selector for each target, before any change. */
  pick(count: number): string[];
  /** Changes the page, and says of each target whether it is still there. */
  change(): boolean[];
  /** What the last click reached: the index of a target, -1 for anything else, or null if there was none. */
  takeHit(): number | null;
  /** The start of its markup, for whoever looks into a wrong hit. */
  lastReached?: string;
  targets: Element[];
  /** Those that were passed over, since the page has each twice. */
  doubles: Element[];
}

export function beginTrial(seed: number): Trial {
  const CONTROLS = "a[href],button,input:not([type=hidden],[type=file]),select,textarea";
  let state = seed;
  const random = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const chance = (share: number): boolean => random() < share;
  const oneOf = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const shuffled = <Item>(items: Item[]): Item[] =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  const all = (selector: string): Element[] => [...document.body.querySelectorAll(selector)];
  const lineOf = (element: Element): Element[] =>
    element.parentElement && element !== document.body ? [element, ...lineOf(element.parentElement)] : [];
  const targets: Element[] = [];
  const doubles: Element[] = [];

  function takesAClick(element: Element): boolean {
    if (!element.isConnected || element.matches(":disabled") || !element.checkVisibility({ opacityProperty: true }))
      return false;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = element.getClientRects()[0];
    return (
      !!box &&
      box.width > 3 &&
      element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
    );
  }

  /** Another control reads the same, in a box that reads the same. After a shuffle, nothing says which is which. */
  function hasDouble(element: Element): boolean {
    const boxOf = (own: Element, other: Element): HTMLElement =>
      lineOf(own).findLast((at) => !at.contains(other)) as HTMLElement;
    const markup = (each: Element): string =>
      each.textContent?.trim()
        ? `${each.className} ${each.getAttribute("href")}`
        : each.outerHTML.replace(/ id="[^"]*"|\s+/g, "");
    return all(element.localName).some(
      (other) =>
        other !== element &&
        other.textContent?.trim() === element.textContent?.trim() &&
        markup(other) === markup(element) &&
        boxOf(other, element).innerText === boxOf(element, other).innerText,
    );
  }

  /** As a new build does: the style sheets follow, so that the page looks the same. */
  function rename(sign: "." | "#"): void {
    const names = new Map<string, string>();
    const fresh = (name: string): string => {
      if (!names.has(name)) names.set(name, `_${Math.floor(random() * 2 ** 40).toString(36)}`);
      return names.get(name) as string;
    };
    const attributes = sign === "." ? ["class"] : ["id", "for", "aria-labelledby", "aria-controls", "aria-describedby"];
    for (const name of attributes) {
      for (const element of document.querySelectorAll(`[${name}]`))
        element.setAttribute(name, (element.getAttribute(name) ?? "").replace(/\S+/g, fresh));
    }
    const pattern = sign === "." ? /\.([A-Za-z_][\w-]*)/g : /#([A-Za-z_][\w-]*)/g;
    const follow = (rules: CSSRuleList): void => {
      for (const rule of rules) {
        if (rule instanceof CSSImportRule && rule.styleSheet) follow(rule.styleSheet.cssRules);
        else if (rule instanceof CSSMediaRule || rule instanceof CSSSupportsRule) follow(rule.cssRules);
        else if (rule instanceof CSSStyleRule) {
          const renamed = rule.selectorText.replace(pattern, (whole, name) =>
            names.has(name) ? sign + names.get(name) : whole,
          );
          if (renamed !== rule.selectorText) rule.selectorText = renamed;
        }
      }
    };
    for (const sheet of document.styleSheets)
      if (!sheet.href || sheet.href.startsWith(location.origin)) follow(sheet.cssRules);
  }

  function wrap(element: Element): void {
    if (element.matches("tr,td,th,tbody,thead,tfoot,li,dt,dd")) return;
    const wrapper = document.createElement(getComputedStyle(element).display.startsWith("inline") ? "span" : "div");
    wrapper.style.display = "contents";
    element.replaceWith(wrapper);
    wrapper.append(element);
  }

  /** Shuffles the nearest run of like boxes around a target: rows, entries, cards or fields. */
  function reorder(target: Element): void {
    const run = (box: Element, side: "previousElementSibling" | "nextElementSibling"): Element[] => {
      const next = box[side];
      return next?.localName === box.localName ? [next, ...run(next, side)] : [];
    };
    const likeOf = (box: Element): Element[] => [
      ...run(box, "previousElementSibling"),
      box,
      ...run(box, "nextElementSibling"),
    ];
    const box = lineOf(target).find((at) => at.matches("tr,li,div,dl,section") && likeOf(at).length > 1);
    const boxes = box ? likeOf(box) : [];
    const places = boxes.map((each) => each.parentNode?.insertBefore(document.createComment(""), each));
    for (const [index, each] of shuffled(boxes).entries()) places[index]?.replaceWith(each);
  }

  function reword(element: Element): void {
    const edit = oneOf<(text: string) => string>([
      (text) => text.toUpperCase(),
      (text) => text.toLowerCase(),
      (text) => text + oneOf([" →", "…", ":", " *", "!"]),
      (text) => `${text} ${oneOf(["now", "page", "item", "here", "section", "online"])}`,
      (text) => `${oneOf(["Your", "The", "Open", "Go to", "Main"])} ${text}`,
      (text) => (text.split(" ").length > 2 ? text.replace(/ \p{L}+$/u, "") : text),
    ]);
    const label = (element as HTMLInputElement).labels?.[0] ?? element;
    const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT, (node) =>
      /\p{L}{2}/u.test(node.nodeValue ?? "") && !node.parentElement?.closest("select,textarea,code") ? 1 : 3,
    );
    const text = walker.nextNode();
    if (text) text.nodeValue = (text.nodeValue ?? "").replace(/\S(.*\S)?/s, edit);
    else {
      const name = ["aria-label", "placeholder", "title"].find((each) => element.getAttribute(each));
      if (name) element.setAttribute(name, edit(element.getAttribute(name) ?? ""));
    }
  }

  /** Some of its buttons have the very name of a target. */
  function addBanner(): void {
    const banner = document.createElement("div");
    banner.append("We have changed our terms. ");
    const decoys = targets.filter(() => chance(0.2)).map((target) => [target.localName, target.textContent?.trim()]);
    for (const [tag, text] of [["button", "Accept"], ["a", "Learn more"], ["button", "Close"], ...decoys]) {
      if (!text || (tag !== "a" && tag !== "button")) continue;
      const control = banner.appendChild(document.createElement(tag));
      control.textContent = text;
      if (tag === "a") control.setAttribute("href", "/terms");
    }
    document.body.prepend(banner);
  }

  let hit: number | null = null;
  for (const type of ["pointerdown", "mousedown", "mouseup", "click"]) {
    const swallow = (event: Event): void => {
      if (type !== "pointerdown") event.preventDefault();
      event.stopImmediatePropagation();
      const reached = (event.target as Element).closest("label")?.control ?? (event.target as Element);
      if (type !== "pointerdown") return;
      hit = targets.findIndex((target) => target.contains(reached));
      trial.lastReached = reached.outerHTML.slice(0, 200);
    };
    addEventListener(type, swallow, true);
  }

  const trial: Trial = {
    targets,
    doubles,
    pick(count) {
      for (const element of shuffled(all(CONTROLS)))
        if (targets.length < count && takesAClick(element)) (hasDouble(element) ? doubles : targets).push(element);
      const step = (at: Element): string => `:nth-child(${[...(at.parentElement?.children ?? [])].indexOf(at) + 1})`;
      return targets.map((target) => `body>${lineOf(target).map(step).reverse().join(">")}`);
    },
    change() {
      if (chance(0.5)) addBanner();
      for (const target of targets) if (chance(0.3)) reorder(target);
      for (const element of all(`${CONTROLS},h1,h2,h3,h4,h5,h6`))
        if (chance(targets.includes(element) ? 0.25 : 0.05)) reword(element);
      for (const target of targets) if (chance(0.15)) ((chance(0.5) && target.closest("tr,li")) || target).remove();
      for (const target of targets) if (target.isConnected && chance(0.4)) wrap(oneOf(lineOf(target).slice(0, 3)));
      if (chance(0.6)) rename("#");
      if (chance(0.6)) rename(".");
      return targets.map(takesAClick);
    },
    takeHit() {
      const last = hit;
      hit = null;
      return last;
    },
  };
  return trial;
}
