import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { APP } from "../support/itb.ts";

const ROOT = join(APP, "../..");
const SOURCES = ["apps", "packages"]
  .flatMap((kind) => readdirSync(join(ROOT, kind)).map((name) => `${kind}/${name}/src`))
  .filter((folder) => existsSync(join(ROOT, folder)));

function filesOf(source) {
  return readdirSync(join(ROOT, source), { recursive: true })
    .map((file) => String(file).replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file, text: readFileSync(join(ROOT, source, file), "utf8") }));
}

/** Every pair of a file and one that it imports, be it only a type. */
function importsOf(source) {
  return filesOf(source).flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import\(?\s*|declare module )"(\.[^"]+\.tsx?)"/g)].map(([, path]) => [
      file,
      posix.join(posix.dirname(file), path),
    ]),
  );
}

/** One circle among the folders, as the imports that close it; empty if there is none. */
function circleIn(imports) {
  // A package's entry stands above all its folders.
  const isEntry = (file) => /^(index|main)\.tsx?$/.test(file) && !imports.some(([, to]) => to === file);
  const leaving = imports.filter(([from, to]) => posix.dirname(from) !== posix.dirname(to) && !isEntry(from));
  const cleared = new Set();
  const walk = (folder, way) => {
    const begin = way.findIndex(([from]) => posix.dirname(from) === folder);
    if (begin >= 0) return way.slice(begin);
    if (cleared.has(folder)) return undefined;
    for (const pair of leaving.filter(([from]) => posix.dirname(from) === folder)) {
      const circle = walk(posix.dirname(pair[1]), [...way, pair]);
      if (circle) return circle;
    }
    cleared.add(folder);
  };
  return leaving.map(([from]) => walk(posix.dirname(from), [])).find(Boolean) ?? [];
}

test("a circle is found", () => {
  const circle = [
    ["a/x.ts", "b/y.ts"],
    ["b/z.ts", "a/w.ts"],
  ];
  expect(circleIn([["c/v.ts", "a/x.ts"], ...circle])).toEqual(circle);
});

test.each(SOURCES)("no folder of %s lies on an import circle, types included", (source) => {
  expect(circleIn(importsOf(source))).toEqual([]);
});

/** Each part of the app, and the parts that it may import. */
const MAY_IMPORT = {
  protocol: [],
  client: ["protocol"],
  spec: ["protocol", "client"],
  core: ["protocol", "spec"],
  features: ["protocol", "client", "spec", "core"],
  host: ["protocol", "spec", "core", "registry.ts"],
  frontends: ["protocol", "client", "spec", "core", "registry.ts"],
  "registry.ts": ["spec", "core", "features"],
  "page-entry.ts": ["core", "features"],
};
const inApp = importsOf("apps/itb/src");
const partOf = (file) => file.split("/")[0];

test("imports run one way between the app's parts", () => {
  expect(inApp.length).toBeGreaterThan(100);
  const isAllowed = ([from, to]) => [partOf(from), ...MAY_IMPORT[partOf(from)]].includes(partOf(to));
  expect(inApp.filter((pair) => !isAllowed(pair))).toEqual([]);
});

test("no feature imports another", () => {
  const featureOf = (file) => /^features\/([^/]+)/.exec(file)?.[1];
  expect(inApp.filter(([from, to]) => featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to))).toEqual(
    [],
  );
});

test("no feature writes a file or makes a request but through the policy", () => {
  const writes = /import \{[^}]*\b(writeFile|appendFile|copyFile|createWriteStream)(Sync)?\b[^}]*\} from "node:fs/;
  const requests = /import \{[^}]*\b(request|get)\b[^}]*\} from "node:https?"|(?<![.\w`])fetch\((?![\\"'])/;
  const hostCode = filesOf("apps/itb/src/features").filter(({ file }) => !file.includes("/page/"));
  expect(hostCode.filter(({ text }) => writes.test(text) || requests.test(text)).map(({ file }) => file)).toEqual([]);
});
