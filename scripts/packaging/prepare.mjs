// The root's `prepare` script. It lets `npm install git+…` give a working `itb`: npm runs it in its clone, and then packs
// the root, whose entries point into apps/itb/dist.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

/** @type {(words: string) => void} */
function pnpm(words) {
  // npm hands its own flags down, and `--global` would reach every command below.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^npm_config_(global|location|prefix|omit|force)$/i.test(key),
  );
  execSync(`npx --yes ${packageManager} ${words}`, { stdio: ["ignore", 2, 2], env: Object.fromEntries(inherited) });
}

/**
 * With `--global`, npm links its temporary clone into the global folder, unpacks the package through that link, and then
 * deletes the clone. An empty folder in the link's place takes the package instead.
 * @type {() => void}
 */
function replaceLinkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !/[\\/]git-clone[^\\/]*$/.test(process.cwd())) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (/pnpm/.test(`${process.env.npm_config_user_agent} ${basename(process.env.npm_execpath ?? "")}`)) {
  // In the workspace itself, `pnpm build` builds.
} else if (existsSync("apps/itb/dist/bin")) {
  // npm runs this twice: to install the clone's dependencies, and to pack it.
  replaceLinkToClone();
} else {
  const app = '--filter "{apps/itb}..."';
  pnpm(
    `install --frozen-lockfile --ignore-scripts --prefer-offline --config.confirm-modules-purge=false --filter . ${app}`,
  );
  pnpm(`${app} run build`);
}
