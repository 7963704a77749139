import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const LICENCE_SECTION = /^#+ *licen[cs]e.*?\n(.*?)(?=^#|$(?!.))/ims;
/** Packages whose own build holds their dependencies. */
const HOLDS = { "css-tree": ["mdn-data", "source-map-js"] };

/** @type {(folder: string, name: RegExp) => string} */
function textOfFiles(folder, name) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && name.test(entry.name));
  return files.map((file) => readFileSync(join(folder, file.name), "utf8").trim()).join("\n\n");
}

/** @type {(folder: string) => {title: string, text: string}[]} */
function noticesOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const terms = license?.type ?? license;
  const stated = textOfFiles(folder, LICENCE_FILE) || LICENCE_SECTION.exec(textOfFiles(folder, /^readme/i))?.[1].trim();
  if (!terms && !stated) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = stated || `By ${author?.name ?? author ?? "its authors"}. Its package has no licence text.`;
  const held = (HOLDS[name] ?? []).flatMap((other) => noticesOf(join(folder, "..", other)));
  return [{ title: `${name} ${version}${terms ? ` (${terms})` : ""}`, text }, ...held];
}

/**
 * The licences of the npm packages that these files belong to, such as the inputs of an esbuild metafile.
 * @type {(inputs: string[], workingFolder: string) => string}
 */
export function thirdPartyNotices(inputs, workingFolder) {
  const folders = new Set(inputs.map((input) => PACKAGE_FOLDER.exec(input)?.[1]).filter(Boolean));
  const notices = [...folders]
    .map((folder) => resolve(workingFolder, folder))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .flatMap(noticesOf);
  const sections = new Set(notices.map(({ title, text }) => `${title}\n${"-".repeat(title.length)}\n\n${text}\n`));
  return ["Code from these packages is bundled here, under their own licences.\n", ...[...sections].sort()].join(
    "\n\n",
  );
}
