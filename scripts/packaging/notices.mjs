import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** @type {(folder: string) => {title: string, text: string}} */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && LICENCE_FILE.test(entry.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  const terms = license?.type ?? license;
  if (!terms && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = texts.join("\n\n") || `By ${author?.name ?? author ?? "its authors"}. Its package has no licence file.`;
  return { title: `${name} ${version}${terms ? ` (${terms})` : ""}`, text };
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
    .map(noticeOf);
  const sections = new Set(notices.map(({ title, text }) => `${title}\n${"-".repeat(title.length)}\n\n${text}\n`));
  return ["Code from these packages is bundled here, under their own licences.\n", ...[...sections].sort()].join(
    "\n\n",
  );
}
