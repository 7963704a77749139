import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { ROOT } from "./workspace.mjs";

const COMPILER_OPTIONS = { module: "nodenext", target: "es2023", strict: true, skipLibCheck: true, types: [] };
const QUIET = { default: { logLevel: "none" } };

/** @type {(item: import("./workspace.mjs").Package) => {name: string, types: string}[]} */
function entriesOf({ folder, manifest }) {
  return Object.entries(manifest.exports ?? {})
    .filter(([, target]) => target.types)
    .map(([path, { types }]) => ({ name: path === "." ? "index" : path.slice(2), types: join(folder, types) }));
}

/**
 * Compares each entry's built types with its report in the package's api/ folder, or rewrites the report.
 * @type {(item: import("./workspace.mjs").Package, mode: "compare" | "rewrite") => void}
 */
export function reportApi(item, mode) {
  const entries = entriesOf(item);
  const files = entries.map(({ types }) => types);
  const reportFolder = join(item.folder, "api");
  const reportTempFolder = mkdtempSync(join(tmpdir(), "itb-api-"));
  if (mode === "rewrite") rmSync(reportFolder, { recursive: true, force: true });
  mkdirSync(reportFolder, { recursive: true });
  let compilerState;
  const changed = [];
  for (const { name, types } of entries) {
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(item.folder, "package.json"),
      configObject: {
        projectFolder: item.folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files } },
        apiReport: {
          enabled: true,
          reportFileName: name,
          reportFolder,
          reportTempFolder,
          includeForgottenExports: true,
        },
        messages: { compilerMessageReporting: QUIET, extractorMessageReporting: QUIET, tsdocMessageReporting: QUIET },
      },
    });
    compilerState ??= CompilerState.create(config, { additionalEntryPoints: files });
    const messageCallback = (message) => {
      message.handled = true;
    };
    const { apiReportChanged } = Extractor.invoke(config, {
      compilerState,
      localBuild: mode === "rewrite",
      messageCallback,
    });
    if (apiReportChanged) changed.push(relative(ROOT, join(reportFolder, `${name}.api.md`)));
  }
  rmSync(reportTempFolder, { recursive: true });
  if (mode === "compare" && changed.length > 0) {
    throw new Error(
      `The public API differs from ${changed.join(", ")}. If that is meant, run \`pnpm api\` and add a changeset.`,
    );
  }
}
