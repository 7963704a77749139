import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { expect, test } from "vitest";
import { APP } from "../support/itb.ts";

const SOURCE = join(APP, "src");
/** Each room, and the rooms whose code it may load. Types may come from anywhere. */
const MAY_LOAD = {
  protocol: [],
  page: [],
  policy: ["protocol"],
  client: ["protocol", "host/open-options.ts"],
  session: ["protocol", "policy", "declaration"],
  declaration: ["protocol", "session/action.ts"],
  host: ["protocol", "policy", "declaration", "session", "commands/session-commands.ts"],
  commands: ["protocol", "policy", "declaration", "session", "client", "host", "frontends", "offline"],
  offline: ["protocol", "policy", "client", "host/open-options.ts"],
  frontends: ["protocol", "policy", "declaration", "client", "commands", "host/open-options.ts"],
};
const REGISTRIES = ["commands/all.ts", "commands/session-commands.ts"];

const imports = readdirSync(SOURCE, { recursive: true })
  .map((file) => String(file).replaceAll("\\", "/"))
  .filter((file) => file.includes("/") && file.endsWith(".ts"))
  .flatMap((file) => {
    const found = readFileSync(join(SOURCE, file), "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";|import\("(\.[^"]+\.ts)"\)/gm,
    );
    return [...found].map((match) => [
      file,
      normalize(join(dirname(file), match[1] ?? match[2])).replaceAll("\\", "/"),
    ]);
  });
const roomOf = (file) => file.split("/")[0];

test("imports run one way between the app's rooms", () => {
  expect(imports.length).toBeGreaterThan(100);
  const allowed = ([from, to]) =>
    [roomOf(from), ...(MAY_LOAD[roomOf(from)] ?? [])].some((room) => room === roomOf(to) || room === to);
  expect(imports.filter((pair) => !allowed(pair))).toEqual([]);
});

test("no command imports another", () => {
  expect(
    imports.filter(
      ([from, to]) => roomOf(from) === "commands" && roomOf(to) === "commands" && !REGISTRIES.includes(from),
    ),
  ).toEqual([]);
});
