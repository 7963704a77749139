import { cycle, type Site } from "../../common/task.ts";
import { api, PASSWORD, REPOSITORY } from "./api.ts";

export const SETTINGS_FILE = "config/depots.yaml";
export const LABELS = ["bug", "feature", "docs", "security", "question", "performance", "billing"];
const MILESTONES = ["Spring release", "Summer release", "Autumn release"];
export const COLUMNS = ["Backlog", "In progress", "Review", "Done"];
const MEMBERS = ["dispatch", "finance", "support", "warehouse"];

const DEPOTS = "aberdeen bergen cork dublin esbjerg faro gdansk hamburg izmir kiel lisbon malmo".split(" ");
const PARTS = [
  "Label printer",
  "Invoice export",
  "Route planner",
  "Customs form",
  "Stock report",
  "Driver app",
  "Gate scanner",
  "Tracking page",
];
const TROUBLES = [
  "times out at night",
  "shows the wrong date",
  "needs a dark theme",
  "drops the last row",
  "lacks a manual",
  "ignores the time zone",
  "is slow on Mondays",
  "repeats entries",
];

export const ISSUE_TITLES = TROUBLES.flatMap((_, round) =>
  PARTS.map((part, index) => `${part} ${cycle(TROUBLES, round + index)}`),
);

const DISCUSSED = ["Gate scanner times out at night", "Label printer repeats entries", "Gate scanner repeats entries"];
const orderNumber = (title: string, attempt: number): string =>
  `PO-${4100 + ISSUE_TITLES.indexOf(title) * 37 + attempt * 211}`;
export const standingOrder = (title: string): string => orderNumber(title, 1);

const discussion = (title: string): string[] => [
  "It happened twice more this week, both times on the late shift.",
  "The supplier thinks that the controller board is worn out.",
  `I ordered a replacement board, order ${orderNumber(title, 0)}.`,
  "Thanks. We will use the spare unit until it arrives.",
  `The supplier cancelled that order, as the part is discontinued. I ordered its successor instead: ${orderNumber(title, 1)}.`,
  `For the record, the cables were ordered separately, as ${orderNumber(title, 2)}.`,
  "Delivery is expected next week.",
];

const depotSettings = (name: string, index: number): string => `  ${name}:
    docks: ${2 + (index % 5)}
    opens: "0${5 + (index % 3)}:00"
    limits:
      max_pallets: ${400 + (index % 4) * 50}
      max_weight_kg: 24000
    contact: ${name}@example.test
`;

const FILES = {
  "README.md":
    "# Logistics\n\nPlans routes, prints labels and bills freight.\n\nEach depot's settings are in `config/`.\n",
  "docs/on-call.md": "# On call\n\nThe rota changes on Mondays.\n",
  [SETTINGS_FILE]: `# Read by the route planner at start.\ndepots:\n${DEPOTS.map(depotSettings).join("")}`,
};

export async function seedRepository(site: Site): Promise<void> {
  const post = (path: string, body: object, as?: string): Promise<unknown> =>
    api(site, "POST", `/repos/${REPOSITORY}${path}`, body, as);
  const [owner, name] = REPOSITORY.split("/");
  await api(site, "POST", "/orgs", { username: owner });
  await api(site, "POST", `/orgs/${owner}/repos`, {
    name,
    default_branch: "main",
    description: "Routes, labels and bills",
  });
  for (const username of MEMBERS) {
    await api(site, "POST", "/admin/users", {
      username,
      email: `${username}@example.test`,
      password: PASSWORD,
      must_change_password: false,
    });
    await api(site, "PUT", `/repos/${REPOSITORY}/collaborators/${username}`, { permission: "write" });
  }
  const files = Object.entries(FILES).map(([path, text]) => ({ operation: "create", path, content: btoa(text) }));
  await post("/contents", { message: "Add the depots' settings", files });
  for (const [index, label] of LABELS.entries())
    await post("/labels", { name: label, color: cycle(["#ee0701", "#84b6eb", "#128a0c", "#fbca04"], index) });
  for (const title of MILESTONES) await post("/milestones", { title });
  for (const [index, title] of ISSUE_TITLES.entries()) {
    const issue = {
      title,
      body: `Reported by the ${cycle(DEPOTS, index)} depot. It began after the last update.`,
      labels: [1 + (index % LABELS.length)],
      milestone: index % 3 === 0 ? 1 : 0,
      assignees: index % 5 === 0 ? [cycle(MEMBERS, index)] : [],
      closed: index > 11 && index % 4 === 1,
    };
    await post("/issues", issue, cycle(MEMBERS, index + 1));
    for (const [turn, body] of (DISCUSSED.includes(title) ? discussion(title) : []).entries())
      await post(`/issues/${index + 1}/comments`, { body }, cycle(MEMBERS, turn));
  }
}

/** Gitea's API has no projects. */
export const BOARD_SQL = [
  `insert into project (id, title, description, owner_id, repo_id, creator_id, is_closed, board_type, card_type, type, created_unix, updated_unix)
   values (1, 'Sprint board', '', 0, 1, 1, 0, 0, 0, 2, unixepoch(), unixepoch())`,
  ...COLUMNS.map(
    (title, index) =>
      `insert into project_board (id, title, "default", sorting, color, project_id, creator_id) values (${index + 1}, '${title}', ${index === 0}, ${index}, '', 1, 1)`,
  ),
  `insert into project_issue (issue_id, project_id, project_board_id, sorting) select id, 1, 1 + id % ${COLUMNS.length}, id from issue where id <= 11`,
];
