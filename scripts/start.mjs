// npm start [-- URL|FILE]: sets everything up, opens a page and prints its snapshot.
import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { ITB, installAndBuild, ROOT, run } from "./setup.mjs";

const NAME = "demo";
// npm runs scripts in the package's root, but a file is named from where the user stands.
const cwd = process.env.INIT_CWD ?? process.cwd();
const itb = (...args) => run(process.execPath, [ITB, ...args], { cwd, stdio: ["ignore", "pipe", 2] });

installAndBuild();
const given = process.argv.slice(2);
const page = given.length === 0 || given[0].startsWith("-") ? [join(ROOT, "fixtures/demo/index.html")] : [];
itb("install", ...(given.includes("firefox") ? ["firefox"] : []));
// An earlier run may have left its session.
spawnSync(process.execPath, [ITB, "stop", NAME], { cwd });
itb("start", ...page, ...given, "--name", NAME);
const snapshot = itb("screenshot", NAME);

const call = `node ${relative(cwd, ITB).replace(/^.*\s.*$/, '"$&"')}`;
const idOf = (kind) =>
  new RegExp(`<interactive ${kind}="true" id="([\\w-]+)"(?![^>]* (disabled|covered)=)`).exec(snapshot)?.[1];
const [field, button] = [idOf("accepts_text"), idOf("clickable")];
const next = [
  `screenshot ${NAME} --format outline`,
  field && `input ${NAME} --id ${field} --text hello --diff`,
  button && `cursor ${NAME} --click --id ${button} --snapshot`,
  `scroll ${NAME} --relative -y 700 --snapshot`,
  `image ${NAME} -o page.png --annotate`,
  "help",
  `stop ${NAME}`,
].filter(Boolean);
console.log(
  `${snapshot}\nThe session "${NAME}" is still open. Try:\n${next.map((words) => `  ${call} ${words}`).join("\n")}`,
);
