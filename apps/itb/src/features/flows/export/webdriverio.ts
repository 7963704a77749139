// A flow as a test for WebdriverIO's test runner, with Mocha or Jasmine.
import type { FlowStep, FlowTarget } from "../model/format.ts";
import { hasVariable } from "../model/variables.ts";
import {
  address,
  addressPattern,
  answering,
  listOf,
  literal,
  preamble,
  repeated,
  type Subject,
  statementsFor,
  text,
  textPattern,
  typed,
  type Writers,
} from "./code.ts";

const DIALOG = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]";

/** An XPath expression in JavaScript. Each text stands for one `?`. */
function xpath(pattern: string, ...texts: string[]): string {
  const code: string[] = [];
  let open = "";
  for (const [index, piece] of pattern.split("?").entries()) {
    const given = texts[index];
    open += piece;
    if (given !== undefined && /["{]/.test(given)) {
      code.push(literal(open), `xpathText(${text(given)})`);
      open = "";
    } else if (given !== undefined) open += `"${given}"`;
  }
  return [...code, literal(open)].join(" + ");
}

function rowOf({ row = [], hints = {} }: FlowTarget): string {
  const [, tag = "*", kind, role] = /^([a-z][\w-]*)?(?:\.([\w-]+)|\[role=(\w+)\])?/.exec(hints.item ?? "tr") ?? [];
  const own = role ? `[@role="${role}"]` : kind ? `[contains(concat(" ", @class, " "), " ${kind} ")]` : "";
  const keys = row.map((key) =>
    key.length < 100 && !hints.row_part
      ? "[.//*[normalize-space()=?] or .//text()[normalize-space()=?]]"
      : "[contains(normalize-space(), ?) and contains(normalize-space(), ?)]",
  );
  // The last, since a row that holds the row has its words too.
  return xpath(`(//${tag}${own}${keys.join("")})[last()]`, ...row.flatMap((key) => [key, key]));
}

function selectorOf({ role, name, row, hints = {} }: FlowTarget): string {
  const { named_by: by, id, field, classes, test_id, path } = hints;
  const tag = /^[a-z][\w-]*$/.test(hints.tag ?? "") ? (hints.tag as string) : "*";
  const [fieldName = "", ...value] = field?.split("=") ?? [];
  if ((hints.apart || hints.place || (hints.twins && !row)) && path && !row && !hasVariable(name)) return literal(path);
  if (test_id && !/\d/.test(test_id) && !hasVariable(name)) return literal(`[data-testid=${literal(test_id)}]`);
  if (name && by === "text" && name.length < 100) {
    const isPlain = !/["{]/.test(name) && !hints.icon && role !== "text" && !row;
    return isPlain
      ? literal(`${tag}=${name}`)
      : xpath(`.//${tag}[translate(normalize-space(), " ", "")=translate(?, " ", "")]`, name);
  }
  if (field && !(row && /\d/.test(field)) && !hasVariable(name))
    return literal(
      `${tag}[name=${literal(fieldName)}]${value.length > 0 ? `[value=${literal(value.join("="))}]` : ""}`,
    );
  if (name && /^(placeholder|title|value)$/.test(by ?? "")) return xpath(`.//${tag}[@${by}=?]`, name);
  if (name && by === "label")
    return xpath(
      `.//${tag}[@id=//label[normalize-space()=?]/@for or ancestor::label[starts-with(normalize-space(), ?)]]`,
      name,
      name,
    );
  if (name && (by === "aria" || !by) && !/["{]/.test(name) && !row) return literal(`aria/${name}`);
  if (name && (by === "aria" || by === "alt" || !by))
    return xpath(
      `.//${tag}[descendant-or-self::*[@aria-label=? or @alt=? or @title=?] or normalize-space()=?]`,
      name,
      name,
      name,
      name,
    );
  if (id && !row) return literal(`[id=${literal(id)}]`);
  const kinds = (classes?.split(" ") ?? []).filter((kind) => /^[a-z_][\w-]*$/i.test(kind));
  if (name && role === "box")
    return xpath(
      `(.//${tag}${kinds[0] ? `[contains(@class, "${kinds[0]}")]` : ""}[starts-with(normalize-space(), ?)])[last()]`,
      name,
    );
  return literal(
    row || !path
      ? [tag, ...kinds].join(".") + (hints.type && hints.type !== "text" ? `[type=${literal(hints.type)}]` : "")
      : path,
  );
}

function element(target: FlowTarget | undefined): string {
  if (!target) return '$(":focus")';
  const scope = target.row?.length
    ? `$(${rowOf(target)}).`
    : target.hints?.landmark === "dialog" && !target.hints.twins
      ? `$(${literal(DIALOG)}).`
      : "";
  return `${scope}$(${selectorOf(target)})`;
}

const keysOf = (chord: unknown): string => {
  const names = String(chord)
    .split(/\+(?=.)/)
    .map((key) => (/^(ControlOrMeta|Mod)$/.test(key) ? "Key.Ctrl" : text(key)));
  return names.length === 1 ? (names[0] as string) : `[${names.join(", ")}]`;
};

function choose({ target }: FlowStep, options: unknown[]): string[] {
  return options.flatMap((option) => {
    const wanted = String(option);
    if (target?.hints?.tag === "select" || !target?.hints)
      return [
        `await ${element(target)}.$(${xpath(".//option[normalize-space()=? or @value=?]", wanted, wanted)}).click();`,
      ];
    return [
      `await ${element(target)}.click();`,
      ...(target.hints.tag === "input" ? [`await browser.keys(${text(wanted)});`] : []),
      `await $(${xpath("(//*[not(self::option)][text()[normalize-space()=?]])[last()]", wanted)}).click();`,
    ];
  });
}

function pointer({ target, to }: FlowStep, { click, right, double, drop }: Record<string, unknown>): string[] {
  const move = (stop: FlowTarget | undefined, side?: unknown): string => {
    const place = stop?.at ? `, ${literal(stop.at)}` : side ? `, ${literal(side)}` : "";
    return `.move(await pointIn(${element(stop)}${place}))`;
  };
  if (to)
    return [
      `await browser.action("pointer")${move(target)}.down()${to.map((stop, index) => move(stop, index === to.length - 1 && drop)).join("")}.pause(100).up().perform();`,
    ];
  const presses = ".down({ button: 0 }).up({ button: 0 })"
    .replaceAll("0", right ? "2" : "0")
    .repeat(double ? 2 : click || right ? 1 : 0);
  if (target?.at) return [`await browser.action("pointer")${move(target)}${presses}.perform();`];
  return [
    `await ${element(target)}.${double ? "doubleClick()" : right ? 'click({ button: "right" })' : click ? "click()" : "moveTo()"};`,
  ];
}

const WRITERS: Writers = {
  navigate: { takes: ["url"], write: (_, { url }) => [`await browser.url(${address(url)});`] },
  refresh: { takes: ["resend"], write: () => ["await browser.refresh();"] },
  back: { write: () => ["await browser.back();"] },
  forward: { write: () => ["await browser.forward();"] },
  cursor: { takes: ["click", "right", "double", "drop"], write: pointer },
  input: {
    takes: ["text", "append", "submit"],
    write: (step, { text: given = "", append, submit }) => [
      `await ${element(step.target)}.${append || !step.target ? "addValue" : "setValue"}(${typed(given, step)});`,
      ...(submit ? ['await browser.keys("Enter");'] : []),
    ],
  },
  key: {
    takes: ["keys", "repeat"],
    write({ target }, { keys, repeat }) {
      const presses = listOf(keys).map((key) => `await browser.keys(${keysOf(key)});`);
      return [
        ...(target ? [`await ${element(target)}.execute((field) => field.focus());`] : []),
        ...repeated(presses, repeat),
      ];
    },
  },
  select: { takes: ["option"], write: (step, { option }) => choose(step, listOf(option)) },
  fill: {
    takes: ["value"],
    write(step, { value }) {
      const [role = "", field] = [step.target?.role, element(step.target)];
      if (typeof value === "boolean" || /^(checkbox|radio|switch)$/.test(role))
        return [`await setChecked(${field}, ${typeof value === "boolean" ? value : `${text(value)} === "true"`});`];
      if (/^(combobox|listbox)$/.test(role) || Array.isArray(value)) return choose(step, listOf(value));
      if (role === "box" || role === "text")
        return [`await ${field}.$(${xpath(".//label[normalize-space()=?]", String(value))}).click();`];
      return [`await ${field}.setValue(${typed(value, step)});`];
    },
  },
  upload: {
    takes: ["file"],
    write: ({ target }, { file }) =>
      listOf(file).map(
        (each) =>
          `await ${target?.role === "file" ? element(target) : '$("input[type=file]")'}.addValue(resolve(${text(each)}));`,
      ),
  },
  scroll: {
    takes: ["x", "y", "relative"],
    write({ target }, { x, y, relative }) {
      if (x === undefined && y === undefined) return [`await ${element(target)}.scrollIntoView();`];
      const call = `scroll${relative ? "By" : "To"}(${literal({ left: x, top: y })})`;
      return [
        target ? `await ${element(target)}.execute((box) => box.${call});` : `await browser.execute(() => ${call});`,
      ];
    },
  },
  wait: {
    takes: ["text", "selector", "url", "gone", "seconds"],
    write(_, { text: words, selector, url, gone, seconds }) {
      if (seconds !== undefined) return [`await browser.pause(${Number(seconds) * 1000});`];
      const not = gone ? ".not" : "";
      if (url !== undefined)
        return [`await expect(browser)${not}.toHaveUrl(new RegExp(quoted(${text(url)}).replaceAll("\\\\*", ".*")));`];
      if (words === undefined) return [`await expect($(${text(selector)}))${not}.toBeDisplayed();`];
      return [`await expect($("body"))${not}.toHaveText(${text(words)}, { containing: true, ignoreCase: true });`];
    },
  },
  dialog: { takes: ["action", "text"], write: () => [] },
  tab: {
    takes: ["action", "url", "id"],
    write(_, { action, url, id }) {
      const switching =
        id === undefined ? [] : [`await browser.switchToWindow(tabs[${Number(String(listOf(id)[0]).slice(1)) - 1}]);`];
      if (action === "switch") return switching;
      if (action === "close")
        return [
          ...switching,
          "await browser.closeWindow();",
          "await browser.switchToWindow((await browser.getWindowHandles()).at(-1));",
        ];
      return [
        'await browser.createWindow("tab");',
        "await followNewTab(tabs);",
        ...listOf(url).map((each) => `await browser.url(${address(each)});`),
      ];
    },
  },
  resize: {
    takes: ["width", "height"],
    write: (_, { width = 1024, height = 800 }) => [`await browser.setViewport(${literal({ width, height })});`],
  },
  extract: {
    takes: ["all", "next", "limit", "format", "output", "urls"],
    write: ({ target }) => [`console.log(await ${target ? element(target) : '$("body")'}.getText());`],
  },
};

function assertions({ effect = {}, args, target }: FlowStep): string[] {
  const { url, shows, hides, checked } = effect;
  const awaited = args?.wait_for;
  const patterns = shows?.map(textPattern) ?? [];
  return [
    url !== undefined && `await expect(browser).toHaveUrl(${addressPattern(url)});`,
    checked !== undefined &&
      !shows &&
      !hides &&
      target?.hints?.tag === "input" &&
      `await expect(${element(target)})${checked ? "" : ".not"}.toBeSelected();`,
    awaited !== undefined &&
      `await expect($("body")).toHaveText(${text(awaited)}, { containing: true, ignoreCase: true });`,
    awaited === undefined &&
      patterns.length > 0 &&
      `await expect($("body")).toHaveText(${patterns.length === 1 ? patterns[0] : `[${patterns.join(", ")}]`});`,
    hides?.length &&
      `await expect($(${xpath("//body//*[text()[normalize-space()=?]]", hides[0] as string)})).not.toBeDisplayed();`,
  ].filter((line) => typeof line === "string");
}

const HELPERS = {
  xpathText: `const xpathText = (text) => \`concat("", "\${text.replaceAll('"', \`", '"', "\`)}")\`;`,
  setChecked: `async function setChecked(box, wanted) {
  const isChecked = (await box.isSelected()) || (await box.getAttribute("aria-checked")) === "true";
  if (isChecked !== wanted) await box.click();
}`,
  pointIn: `async function pointIn(element, place) {
  const { width, height } = await element.getSize();
  const [x, y] = Array.isArray(place) ? place : [width / 2, height * ({ before: 0.2, after: 0.8 }[place] ?? 0.5)];
  return { origin: await element.getElement(), x: Math.round(x - width / 2), y: Math.round(y - height / 2), duration: 200 };
}`,
  followNewTab: `async function followNewTab(tabs) {
  const opened = await browser.waitUntil(async () => (await browser.getWindowHandles()).find((tab) => !tabs.includes(tab)));
  tabs.push(opened);
  await browser.switchToWindow(opened);
}`,
};

export function toWebdriverio(subject: Subject): string {
  const { steps, viewport } = subject.flow;
  let current: string[] = [];
  const enter = (frames: string[] = []): string[] => {
    if (frames.join() === current.join()) return [];
    const leaving = current.length > 0 ? ["await browser.switchFrame(null);"] : [];
    current = frames;
    return [...leaving, ...frames.map((frame) => `await browser.switchFrame($(${literal(frame)}));`)];
  };
  const lines = steps.flatMap((step, index) => {
    const { tab, frames } = step.effect ?? {};
    const staysInFrame = !step.target && /^(key|input|dialog)$/.test(step.command);
    const doing = [
      ...(staysInFrame ? [] : enter(step.target?.hints?.frames)),
      ...answering("browser", steps, index),
      ...statementsFor(WRITERS, step, index),
    ];
    if (tab === "opened") doing.push("await followNewTab(tabs);");
    if (tab === "closed") doing.push("await browser.switchToWindow(tabs[0]);");
    const checks = assertions(step);
    const isAboutText = checks.some((line) => line.includes("body") || line.includes("toHaveUrl"));
    return [...doing, ...(isAboutText ? enter(frames) : []), ...checks];
  });
  if (lines.some((line) => /\btabs[[)]/.test(line))) lines.unshift("const tabs = [await browser.getWindowHandle()];");
  if (viewport) lines.unshift(`await browser.setViewport({ width: ${viewport[0]}, height: ${viewport[1]} });`);
  const body = lines.map((line) => `    ${line}\n`).join("");
  const imports = [
    body.includes("resolve(") && 'import { resolve } from "node:path";',
    'import { $, browser, expect } from "@wdio/globals";',
    body.includes("Key.Ctrl") && 'import { Key } from "webdriverio";',
  ];
  return `${imports.filter(Boolean).join("\n")}

${preamble(subject, body, HELPERS)}describe(${literal(subject.title)}, () => {
  it("runs as it was recorded", async () => {
${body}  });
});
`;
}
