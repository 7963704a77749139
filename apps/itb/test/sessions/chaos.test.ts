// Random commands and random kills. ITB_CHAOS_STEPS makes it longer, and ITB_CHAOS_SEED gives another run.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { MAIN_BROWSERS } from "../support/itb.ts";
import { browserOf, signal, tabsOf, world } from "./support.ts";

const SEED = Number(process.env.ITB_CHAOS_SEED ?? 1);
const STEPS = Number(process.env.ITB_CHAOS_STEPS ?? 16);
const SEATS = 3;
const KILL_SHARE = 0.3;
/** What a call may end with once something was killed under it. */
const AFTER_A_KILL = [
  "browser_gone",
  "no_session",
  "timeout",
  "stale",
  "navigation_failed",
  "no_browser",
  "script_error",
];

function randomNumbers(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

describe.each(MAIN_BROWSERS)("chaos in %s", (browser) => {
  const w = world({ browser });

  test(`seed ${SEED}, ${STEPS} steps`, { timeout: 60_000 + STEPS * 30_000 }, async () => {
    const random = randomNumbers(SEED);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const { itb, site } = w;
    const state = join(itb.folder, "state.json");
    site.pages["/form"] =
      `<input id="f"><button id="b" onclick="document.title++">Go</button><p style="height:3000px">`;
    const form = { command: "navigate", url: `${site.url}/form` };
    const onForm = (step) => ["do", JSON.stringify([form, step])];
    const commands = [
      ["screenshot"],
      ["refresh"],
      ["state", "save", state],
      ["tab", "new", `${site.url}/me`],
      ["tab", "close"],
      ["eval", "new Promise((end) => setTimeout(end, 200))"],
      onForm({ command: "input", id: "f", text: "Some text", snapshot: true }),
      onForm({ command: "cursor", id: "b", click: true }),
      ["fork"],
      ["stop"],
    ];
    const trail = [];
    const call = (args) => {
      const child = itb.spawn([...args, "--json"]);
      const ended = new Promise((resolve) => child.on("close", resolve));
      const report = Promise.all([child.stdout.toArray(), ended]).then(([parts]) => parts.join(""));
      return { child, report: report.then((text) => (child.killed ? undefined : JSON.parse(text))) };
    };
    /** Whatever was killed, a session that is listed must work, and still be its own user's. */
    const expectSound = async (sessions) => {
      for (const { id, user } of sessions) {
        const steps = [
          { command: "navigate", url: `${site.url}/me` },
          { command: "read", format: "text" },
        ];
        const report = await call(["do", id, JSON.stringify(steps)]).report;
        expect(report.results?.[1]?.content ?? report, trail.join("\n")).toContain(`${user}/`);
      }
    };

    await itb.ok("pool", "start", "warm", "--size", 1);
    let sessions = [];
    for (let step = 0; step < STEPS; step++) {
      // Each step draws as many numbers, so that a seed's choices do not depend on who won a race.
      const [seat, [name, ...rest], isPooled] = [pick([...Array(SEATS).keys()]), pick(commands), random() < 0.8];
      const [kills, victim, delay] = [
        random() < KILL_SHARE,
        pick(["caller", "tab", "browser", "host"]),
        random() * 400,
      ];
      const session = sessions[seat % Math.max(sessions.length, 2)];
      const user = session?.user ?? `user${step}`;
      const pool = isPooled && (await itb.ok("pool", "status")).pools[0];
      const args = session ? [name, session.id, ...rest] : ["start", `${site.url}/login?${user}`];
      if (!session && pool) args.push("--pool", "warm");
      const host = session?.pid ?? pool?.pid;
      const running = call(args);
      if (kills) {
        await sleep(delay);
        if (victim === "caller" || !host) running.child.kill("SIGKILL");
        else signal({ tab: tabsOf, browser: browserOf, host: (pid) => pid }[victim](host));
      }
      const report = await running.report;
      trail.push(`${args.join(" ")} ${kills ? `(${victim} killed)` : ""}: ${report?.message ?? report?.status}`);
      if (report?.code) expect(kills ? AFTER_A_KILL : [], trail.join("\n")).toContain(report.code);
      if (existsSync(state)) expect(JSON.parse(readFileSync(state, "utf8"))).toHaveProperty("cookies");
      // A page that was killed as it loaded may not have got its cookie.
      const isNew = report?.session_id && !kills;
      if (isNew) sessions.push({ id: report.session_id, pid: report.pid, user });
      if (args[0] === "stop" || (kills && host === session?.pid && /browser|host/.test(victim))) {
        await itb.raw(["stop", session?.id ?? "none"]);
        sessions = sessions.filter((other) => other !== session);
      }
      if (!kills) continue;
      if (/browser|host/.test(victim)) sessions = sessions.filter(({ pid }) => pid !== host);
      await expectSound(sessions);
      if (victim === "host" && (await itb.ok("pool", "status")).pools.length === 0)
        await itb.ok("pool", "start", "warm", "--size", 1);
    }
    await expectSound(sessions);
    await itb.ok("pool", "stop", "--all");
    await itb.ok("stop", "--all");
    await itb.expectNothingLeft();
  });
});
