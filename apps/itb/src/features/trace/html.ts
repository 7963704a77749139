// A trace as one HTML file. It has no script, and its policy lets it load nothing.
import type { Picture } from "./pictures.ts";
import type { TracedStep } from "./tracer.ts";

/** Masks the secrets in a text. */
type Mask = (text: string) => string;

const LONGEST_LINE = 300;
const MOST_CHANGES = 8;
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE = `
:root{color-scheme:light dark;--line:#8884;--dim:light-dark(#59626e,#a3acb8);--bad:light-dark(#b3261e,#ff8a80);--good:light-dark(#146c2e,#7fd99a)}
*{box-sizing:border-box}
body{margin:0;font:15px/1.45 system-ui,sans-serif;display:grid;grid-template-columns:minmax(200px,22%) minmax(0,1fr)}
nav{position:sticky;top:0;height:100vh;overflow:auto;padding:16px;border-right:1px solid var(--line)}
nav a{display:block;padding:3px 0;color:inherit;text-decoration:none;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
nav a:hover{text-decoration:underline}
h1{font-size:20px;margin:0}h2{font-size:17px;margin:0;overflow-wrap:anywhere}
section{padding:16px 20px;border-bottom:1px solid var(--line)}
p{margin:2px 0 10px;overflow-wrap:anywhere}.dim,dt,figcaption{color:var(--dim)}.bad,nav .bad{color:var(--bad)}.new{color:var(--good)}
.pictures{display:grid;grid-template-columns:1fr 1fr;gap:12px}
figure{margin:0}figcaption{font-size:13px}
.frame{display:block;position:relative;overflow:hidden;border:1px solid var(--line);cursor:zoom-in}
.frame input{position:absolute;opacity:0}.frame:focus-within{outline:2px solid Highlight}
figure:has(:checked){grid-column:1/-1}figure:has(:checked) .frame{cursor:zoom-out}
img{display:block;width:100%;height:auto}
.target{position:absolute;outline:3px solid #e5007d;outline-offset:2px;border-radius:2px;box-shadow:0 0 0 9999px #0002}
dl{display:grid;grid-template-columns:80px minmax(0,1fr);gap:4px 12px;margin:10px 0 0}dd{margin:0;overflow-wrap:anywhere}
code,.log{font:13px/1.6 ui-monospace,monospace}summary{cursor:pointer}
@media(max-width:700px){body{display:block}nav{position:static;height:auto}.pictures{grid-template-columns:1fr}}`;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function traceHtml(title: string, steps: TracedStep[], mask: Mask): string {
  /** Masked first, for a secret that is cut or escaped would no longer be known. */
  const shown = (text: unknown): string => {
    const masked = mask(String(text ?? ""));
    return escapeHtml(masked.length > LONGEST_LINE ? `${masked.slice(0, LONGEST_LINE)}…` : masked);
  };
  const line = (text: string, kind = ""): string => `<div${kind && ` class="${kind}"`}>${text}</div>`;
  const more = (count: number): string[] => (count > 0 ? [line(`and ${count} more`, "dim")] : []);

  function figure(picture: Picture | undefined, caption: string): string {
    if (!picture) return "";
    if (mask(picture.legible) !== picture.legible)
      return `<figure><figcaption>${caption}: left out, for it shows what later proved to be a secret.</figcaption></figure>`;
    const { data, width, height, target } = picture;
    const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;
    const place =
      target &&
      `left:${share(target.x, width)};top:${share(target.y, height)};width:${share(target.width, width)};height:${share(target.height, height)}`;
    const image = `<img alt="${caption}" loading="lazy" width="${Number(width)}" height="${Number(height)}" src="data:image/jpeg;base64,${escapeHtml(data)}">`;
    return `<figure><figcaption>${caption}</figcaption><label class="frame"><input type="checkbox" aria-label="Enlarge">${image}${place ? `<span class="target" style="${place}"></span>` : ""}</label></figure>`;
  }

  function headline({ step }: TracedStep): string {
    const { click, double, right, ...rest } = step.shown ?? {};
    const pointing = double
      ? "double-click"
      : right
        ? "right-click"
        : click
          ? "click"
          : step.stops.length > 0
            ? "drag"
            : "hover";
    const args = Object.entries(rest).flatMap(([key, value]) =>
      value === undefined ? [] : value === true ? key : `${key}: ${[value].flat().join(", ")}`,
    );
    return `${step.number}. ${shown(step.command === "cursor" ? pointing : step.command)} ${shown(step.words)} <code class="dim">${shown(args.join("; "))}</code>`;
  }

  function facts(traced: TracedStep): string {
    const { appeared, gone, said, isNewDocument } = traced.step.outcome;
    const added = [
      ...new Set(appeared.filter(({ kind }) => !isNewDocument || /message|heading/.test(kind)).map(({ text }) => text)),
    ];
    const changes = [
      ...added.slice(0, MOST_CHANGES).map((text) => line(`+ ${shown(text)}`, "new")),
      ...gone.slice(0, MOST_CHANGES).map((text) => line(`− ${shown(text)}`, "dim")),
      ...more(Math.max(0, added.length - MOST_CHANGES) + Math.max(0, gone.length - MOST_CHANGES)),
    ];
    const sayings = said
      .slice(0, 2 * MOST_CHANGES)
      .map(({ kind, event, type, text, url, path, http_status }) =>
        line(
          shown([`${kind.replace("_", " ")}:`, event, type, text, url, path, http_status].filter(Boolean).join(" ")),
          /error|failed|blocked|invalid/.test(kind) ? "bad" : "",
        ),
      );
    const requests = traced.requests.map(({ method, url, status, error }) =>
      line(
        `${shown(status ?? error ?? "pending")} ${shown(method)} ${shown(url)}`,
        error || (status ?? 0) >= 400 ? "bad" : "",
      ),
    );
    const messages = traced.console.map(({ level, text }) =>
      line(`${shown(level)}: ${shown(text)}`, level === "error" ? "bad" : ""),
    );
    const log = (lines: string[], rest: number): string[] => {
      const all = `<div class="log">${[...lines, ...more(rest)].join("")}</div>`;
      const failed = lines.filter((each) => each.startsWith('<div class="bad"')).length;
      return lines.length <= 3
        ? lines.slice(0, 1).map(() => all)
        : [
            `<details><summary>${lines.length + rest}${failed ? `, <span class="bad">${failed} with an error</span>` : ""}</summary>${all}</details>`,
          ];
    };
    const rows = {
      Changed: changes,
      Said: sayings,
      Requests: log(requests, traced.moreRequests),
      Console: log(messages, traced.moreConsole),
    };
    return Object.entries(rows)
      .map(([name, lines]) => (lines.length > 0 ? `<dt>${name}</dt><dd>${lines.join("")}</dd>` : ""))
      .join("");
  }

  const began = steps[0]?.startedAt ?? Date.now();
  const sections = steps.map((traced) => {
    const { step, error, before, after, startedAt, durationMs } = traced;
    return `<section id="step-${step.number}"><h2${error ? ' class="bad"' : ""}>${headline(traced)}</h2>
<p class="dim">${shown(step.outcome.url)} · at ${((startedAt - began) / 1000).toFixed(1)} s · took ${durationMs} ms</p>
${error ? `<p class="bad">Failed (${shown(step.error)}): ${shown(error)}</p>` : ""}
<div class="pictures">${figure(before, "Target")}${figure(after, "Afterwards")}</div><dl>${facts(traced)}</dl></section>`;
  });
  const links = steps.map(
    (traced) =>
      `<a href="#step-${traced.step.number}"${traced.error ? ' class="bad"' : ""}>${traced.error ? "✗ " : ""}${headline(traced)}</a>`,
  );
  const failures = steps.filter(({ error }) => error).length;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width"><title>Trace of ${shown(title)}</title><style>${STYLE}</style>
<nav><h1>Trace of ${shown(title)}</h1><p class="dim">${steps.length} steps, ${failures || "none"} failed<br>${new Date(began).toISOString().slice(0, 19).replace("T", " ")} UTC</p>${links.join("\n")}</nav>
<main>${sections.join("\n")}</main></html>
`;
}
