// A flow as a test for Playwright Test.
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

const ITEM_ROLES: Record<string, string> = {
  tr: "row",
  "[role=row]": "row",
  li: "listitem",
  "[role=listitem]": "listitem",
  article: "article",
};
const HAS_NO_ROLE = /^(text|box|canvas|file)$/;

const inFrames = (frames: string[] = []): string =>
  `page${frames.map((frame) => `.frameLocator(${literal(frame)})`).join("")}`;

/** How its users would name it within its row or page; undefined where only markup can. */
function byMeaning({ role, name, row, hints = {} }: FlowTarget): string | undefined {
  const { named_by: by, tag, type } = hints;
  if (hints.test_id && (!hints.twins || row) && !/\d/.test(hints.test_id) && !hasVariable(name))
    return `getByTestId(${text(hints.test_id)})`;
  // Playwright counts an icon font's glyph as part of a name.
  const isExact = !hints.icon?.startsWith("U+") && (name?.length ?? 0) < 100;
  const exact = isExact ? ", { exact: true }" : "";
  const hasRole =
    !HAS_NO_ROLE.test(role) &&
    !/^(password|date|time|month|week|color|datetime-local)$/.test(type ?? "") &&
    !hints.hidden;
  const isImplied = !/^(summary|div|span|p|body)$/.test(tag ?? "") || (role !== "textbox" && tag !== "summary");
  if (!name || by === "caption")
    return hasRole && isImplied && !hints.field && !hints.icon && row ? `getByRole(${literal(role)})` : undefined;
  if (by === "placeholder") return `getByPlaceholder(${text(name)}${exact})`;
  if (by === "label")
    return `getByLabel(${text(name)}${hints.other_names && !hints.field ? exact : ""})${hints.other_names && hints.field ? `.and(${inFrames(hints.frames)}.locator(${byField(hints.field)}))` : ""}`;
  if (by === "title") return undefined;
  if (hasRole && isImplied && (role !== "link" || hints.href || !tag))
    return `getByRole(${literal(role)}, { name: ${text(name)}${isExact ? ", exact: true" : ""} })`;
  if (by === "aria") return `getByLabel(${text(name)}${exact})`;
  return tag && role !== "text"
    ? `locator(${literal(tag)}, { hasText: ${text(name)} })`
    : `getByText(${text(name)}${exact})`;
}

function byField(field: string): string {
  const [name, ...value] = field.split("=");
  return literal(`[name=${literal(name)}]${value.length > 0 ? `[value=${literal(value.join("="))}]` : ""}`);
}

function byMarkup({ role, name, row, hints = {} }: FlowTarget): string {
  const { id, field, classes, tag = "*", path, twins } = hints;
  if (name && hints.named_by === "title") return `getByTitle(${text(name)}, { exact: true })`;
  if (field && !(row && /\d/.test(field))) return `locator(${byField(field)})`;
  if (id && !row) return `locator(${literal(`[id=${literal(id)}]`)})`;
  const kinds = (classes?.split(" ") ?? []).filter((kind) => /^[a-z_][\w-]*$/i.test(kind));
  if (name && role === "box") return `locator(${literal([tag, ...kinds].join("."))}, { hasText: ${text(name)} })`;
  if (row) return `locator(${literal([tag, ...kinds].join("."))})`;
  return !twins && /^(table|grid)$/.test(role)
    ? `getByRole(${literal(role)})`
    : path
      ? `locator(${literal(path)})`
      : `getByRole(${literal(role)})`;
}

function locator(target: FlowTarget): string {
  const { row, hints = {} } = target;
  const page = inFrames(hints.frames);
  let scope =
    hints.landmark === "dialog"
      ? `${page}.locator("dialog, [role=dialog], [role=alertdialog], [aria-modal=true]")`
      : page;
  if (row?.length) {
    const item = hints.item ?? "tr";
    scope += Object.hasOwn(ITEM_ROLES, item) ? `.getByRole("${ITEM_ROLES[item]}")` : `.locator(${literal(item)})`;
    scope += row
      .map(
        (key) =>
          `.filter({ has: ${page}.getByText(${text(key)}${key.length < 100 && !hints.row_part ? ", { exact: true }" : ""}) })`,
      )
      .join("");
  }
  const own = byMeaning(target);
  const found = `${scope}.${own ?? byMarkup(target)}`;
  const hasTwins = hints.apart || hints.place || (hints.twins && !row);
  if (hasTwins && hints.path) return `${found}.and(${page}.locator(${literal(hints.path)}))`;
  return own?.startsWith("getByRole") || hints.hidden ? found : `${found}.filter({ visible: true })`;
}

const optionsOf = (entries: Record<string, string | false | undefined>): string => {
  const given = Object.entries(entries).filter(([, value]) => value);
  return given.length > 0 ? `{ ${given.map(([name, value]) => `${name}: ${value}`).join(", ")} }` : "";
};
const pointOf = ({ at }: FlowTarget): string | undefined => at && `{ x: ${at[0]}, y: ${at[1]} }`;
const subject = ({ target }: FlowStep): string => (target ? locator(target) : 'page.locator(":focus")');

function choose(step: FlowStep, options: unknown[]): string[] {
  const hints = step.target?.hints;
  if (hints?.tag === "select" || !hints)
    return [
      `await ${subject(step)}.selectOption(${options.length === 1 ? text(options[0]) : `[${options.map((each) => text(each)).join(", ")}]`});`,
    ];
  return options.flatMap((option) => [
    `await ${subject(step)}.click();`,
    ...(hints.tag === "input" ? [`await page.keyboard.type(${text(option)});`] : []),
    `await ${inFrames(hints.frames)}.getByText(${text(option)}, { exact: true }).filter({ visible: true }).last().click();`,
  ]);
}

function pointer(step: FlowStep, { click, right, double, modifier, drop }: Record<string, unknown>): string[] {
  const { target, to } = step;
  const position = target && pointOf(target);
  if (to) {
    const stops = to.map(
      (stop, index) =>
        `await dragOver(page, ${locator(stop)}${pointOf(stop) ? `, ${pointOf(stop)}` : drop && index === to.length - 1 ? `, ${literal(drop)}` : ""});`,
    );
    return [
      `await ${subject(step)}.hover(${optionsOf({ position })});`,
      "await page.mouse.down();",
      ...stops,
      "await page.mouse.up();",
    ];
  }
  const options = optionsOf({
    position,
    button: !!right && '"right"',
    modifiers: !!modifier && literal(listOf(modifier)),
  });
  return [`await ${subject(step)}.${double ? "dblclick" : click || right ? "click" : "hover"}(${options});`];
}

const WRITERS: Writers = {
  navigate: { takes: ["url"], write: (_, { url }) => [`await page.goto(${address(url)});`] },
  refresh: { takes: ["resend"], write: () => ["await page.reload();"] },
  back: { write: () => ["await page.goBack();"] },
  forward: { write: () => ["await page.goForward();"] },
  cursor: { takes: ["click", "right", "double", "modifier", "drop"], write: pointer },
  input: {
    takes: ["text", "append", "submit"],
    write(step, { text: given = "", append, submit }) {
      const [field, value] = [subject(step), typed(given, step)];
      const typing = !step.target
        ? [`await page.keyboard.type(${value});`]
        : append
          ? [`await ${field}.press("ControlOrMeta+End");`, `await page.keyboard.type(${value});`]
          : [`await ${field}.fill(${value});`];
      return [...typing, ...(submit ? ['await page.keyboard.press("Enter");'] : [])];
    },
  },
  key: {
    takes: ["keys", "repeat"],
    write(step, { keys, repeat }) {
      const presses = listOf(keys).map((key) => `await page.keyboard.press(${text(key)});`);
      return [...(step.target ? [`await ${subject(step)}.focus();`] : []), ...repeated(presses, repeat)];
    },
  },
  select: { takes: ["option"], write: (step, { option }) => choose(step, listOf(option)) },
  fill: {
    takes: ["value"],
    write(step, { value }) {
      const role = step.target?.role ?? "";
      if (typeof value === "boolean") return [`await ${subject(step)}.${value ? "check" : "uncheck"}();`];
      if (/^(checkbox|radio|switch)$/.test(role))
        return [`await ${subject(step)}.setChecked(${text(value)} === "true");`];
      if (/^(combobox|listbox)$/.test(role) || Array.isArray(value)) return choose(step, listOf(value));
      if (role === "box" || role === "text") return [`await ${subject(step)}.getByLabel(${text(value)}).check();`];
      return [`await ${subject(step)}.fill(${typed(value, step)});`];
    },
  },
  upload: {
    takes: ["file"],
    write(step, { file }) {
      const files = `[${listOf(file)
        .map((each) => text(each))
        .join(", ")}]`;
      if (step.target?.role === "file") return [`await ${subject(step)}.setInputFiles(${files});`];
      return [
        `await (await Promise.all([page.waitForEvent("filechooser"), ${subject(step)}.click()]))[0].setFiles(${files});`,
      ];
    },
  },
  scroll: {
    takes: ["x", "y", "relative"],
    write(step, { x, y, relative }) {
      if (x === undefined && y === undefined) return [`await ${subject(step)}.scrollIntoViewIfNeeded();`];
      const call = `scroll${relative ? "By" : "To"}(${literal({ left: x, top: y })})`;
      return [
        step.target ? `await ${subject(step)}.evaluate((box) => box.${call});` : `await page.evaluate(() => ${call});`,
      ];
    },
  },
  wait: {
    takes: ["text", "selector", "url", "gone", "seconds"],
    write(_, { text: words, selector, url, gone, seconds }) {
      if (seconds !== undefined) return [`await page.waitForTimeout(${Number(seconds) * 1000});`];
      const not = gone ? ".not" : "";
      if (url !== undefined)
        return [`await expect(page)${not}.toHaveURL(new RegExp(quoted(${text(url)}).replaceAll("\\\\*", ".*")));`];
      const found = words === undefined ? `locator(${text(selector)})` : `getByText(${text(words)})`;
      return [`await expect(page.${found}.filter({ visible: true }).first())${not}.toBeVisible();`];
    },
  },
  dialog: { takes: ["action", "text"], write: () => [] },
  tab: {
    takes: ["action", "url", "id"],
    write(_, { action, url, id }) {
      const named = id === undefined ? "page" : `tabs[${Number(String(listOf(id)[0]).slice(1)) - 1}]`;
      if (action === "switch") return [`page = ${named};`, "await page.bringToFront();"];
      if (action === "close") return [`await ${named}.close();`, "if (page.isClosed()) page = context.pages().at(-1);"];
      return ["page = await context.newPage();", ...listOf(url).map((each) => `await page.goto(${address(each)});`)];
    },
  },
  resize: {
    takes: ["width", "height"],
    write: (_, { width, height }) => [
      `await page.setViewportSize({ ...page.viewportSize(), ...${literal({ width, height })} });`,
    ],
  },
  extract: {
    takes: ["all", "next", "limit", "format", "output", "urls"],
    write: (step) => [
      `await test.info().attach("extract", { body: await ${step.target ? subject(step) : 'page.locator("body")'}.innerText() });`,
    ],
  },
};

function assertions(step: FlowStep): string[] {
  const { url, shows, hides, checked, frames } = step.effect ?? {};
  const page = inFrames(frames);
  const awaited = step.args?.wait_for;
  const anyOf = (patterns: string[]): string =>
    `${patterns.map((each, index) => (index ? `.or(${page}.getByText(${each}))` : `${page}.getByText(${each})`)).join("")}.filter({ visible: true })`;
  return [
    url !== undefined && `await expect(page).toHaveURL(${addressPattern(url)});`,
    checked !== undefined &&
      !shows &&
      !hides &&
      `await expect(${subject(step)})${checked ? "" : ".not"}.toBeChecked();`,
    awaited !== undefined && `await expect(${anyOf([text(awaited)])}.first()).toBeVisible();`,
    awaited === undefined && shows?.length && `await expect(${anyOf(shows.map(textPattern))}.first()).toBeVisible();`,
    hides?.length &&
      `await expect(${page}.getByText(${text(hides[0])}, { exact: true }).filter({ visible: true })).toHaveCount(0);`,
  ].filter((line) => typeof line === "string");
}

const DRAG_OVER = `async function dragOver(page, locator, place) {
  const { x, y, width, height } = await locator.boundingBox();
  const share = { before: 0.2, after: 0.8 }[place] ?? 0.5;
  await page.mouse.move(x + (place?.x ?? width / 2), y + (place?.y ?? height * share), { steps: 10 });
}`;

export function toPlaywright(subject: Subject): string {
  const { steps, viewport } = subject.flow;
  const lines = steps.flatMap((step, index) => {
    const { tab, download } = step.effect ?? {};
    const opensTab = tab === "opened";
    return [
      ...answering("page", steps, index),
      ...(opensTab ? [`const opened${index} = context.waitForEvent("page");`] : []),
      ...(download ? [`const download${index} = page.waitForEvent("download");`] : []),
      ...statementsFor(WRITERS, step, index),
      ...(opensTab ? [`page = await opened${index};`] : []),
      ...(tab === "closed"
        ? ["await expect.poll(() => page.isClosed()).toBe(true);", "page = context.pages().at(-1);"]
        : []),
      ...(download ? [`expect(await (await download${index}).failure()).toBeNull();`] : []),
      ...assertions(step),
    ];
  });
  if (lines.some((line) => line.includes("tabs[")))
    lines.unshift("const tabs = [page];", 'context.on("page", (tab) => tabs.push(tab));');
  const body = lines.map((line) => `  ${line}\n`).join("");
  const size = viewport ? `test.use({ viewport: { width: ${viewport[0]}, height: ${viewport[1]} } });\n\n` : "";
  return `import { expect, test } from "@playwright/test";

${preamble(subject, body, { dragOver: DRAG_OVER })}${size}test(${literal(subject.title)}, async ({ page${body.includes("context.") ? ", context" : ""} }) => {
${body}});
`;
}
