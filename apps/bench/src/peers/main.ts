// Runs ITB and its peers turn about on the same Chromium. A whole run rewrites the figures and the chart in docs/.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chart } from "./chart.ts";
import { measureLimits } from "./limits.ts";
import { PAGE_SETS, servePages } from "./pages.ts";
import { type PageFigures, report } from "./report.ts";
import { measureStarts } from "./starts.ts";
import { measureSteps } from "./steps.ts";
import { measureTokens } from "./tokens.ts";
import { run } from "./tool.ts";
import { ITB, installPeers } from "./tools.ts";

const DOCS = new URL("../../../../docs/", import.meta.url);
const FIGURES = /(<!-- figures -->\n)[\s\S]*(\n<!-- end of figures -->)/;
const START_ROUNDS = 3;

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    main: { type: "boolean" },
    page: { type: "string" },
    rounds: { type: "string", default: "5" },
  },
});
const wants = (part: "tokens" | "steps" | "starts" | "limits"): boolean =>
  values.only?.split(",").includes(part) ?? true;
const rounds = Number(values.rounds);

const cwd = mkdtempSync(join(tmpdir(), "bench-"));
// Extra certificates add 60 ms to each start of Node, which is no tool's doing.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const place = { cwd, env: { ...inherited, ITB_HOME: join(cwd, "home") } };
const site = await servePages();
try {
  const peers = await installPeers();
  const executableOf = async (browser: string): Promise<string> =>
    JSON.parse(await run(place, process.execPath, ITB, "install", browser)).executable;
  const [chromium, firefox] = [await executableOf("chromium"), await executableOf("firefox")];
  const paths = [...PAGE_SETS.main, ...(values.main ? [] : PAGE_SETS.further)].filter((path) =>
    path.includes(values.page ?? ""),
  );
  const urls = paths.map((path) => `${site.url}/${path}`);
  const tokens = wants("tokens") ? await measureTokens(place, chromium, urls) : [];
  const steps = wants("steps") ? await measureSteps(place, chromium, urls, rounds) : [];
  const starts = wants("starts")
    ? await measureStarts(place, chromium, urls.slice(0, PAGE_SETS.main.length), Math.min(rounds, START_ROUNDS))
    : [];
  const limits = wants("limits")
    ? await measureLimits(place, site.url, `${site.url}/${PAGE_SETS.main[1]}`, rounds)
    : [];
  const pages: PageFigures[] = urls.map((_, index) => ({ ...tokens[index], ...steps[index], ...starts[index] }));
  for (const [index, page] of pages.entries())
    console.error(
      paths[index],
      JSON.stringify(page, (_, value) => value?.toFixed?.(1) ?? value),
    );

  const main = pages.slice(0, PAGE_SETS.main.length);
  const browsers = await Promise.all(
    [chromium, firefox].map(async (path) => /\D+[\d.]+/.exec(await run(place, path, "--version"))?.[0]),
  );
  const setting = [
    `${cpus().length} cores (${cpus()[0]?.model.trim()})`,
    `Node ${process.versions.node}`,
    ...browsers,
    ...peers,
  ].join(", ");
  const figures = `${report(main, pages.slice(main.length), limits)}\n\nMeasured on ${setting}.`;
  console.log(figures);
  if (!values.only && !values.main && !values.page) {
    const page = new URL("performance.md", DOCS);
    writeFileSync(
      page,
      readFileSync(page, "utf8").replace(FIGURES, (_, open, close) => open + figures + close),
    );
    writeFileSync(new URL("performance.svg", DOCS), chart(main));
  }
} finally {
  await run(place, process.execPath, ITB, "stop", "--all");
  site.close();
  rmSync(cwd, { recursive: true, force: true });
}
