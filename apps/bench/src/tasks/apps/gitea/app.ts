import { writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { inConda } from "../../common/install.ts";
import { output, type Program } from "../../common/programs.ts";
import { type App, factsOf, type Site } from "../../common/task.ts";
import { runSql, stateFromSql } from "../sqlite.ts";
import { api, PASSWORD, REPOSITORY, USER } from "./api.ts";
import { BOARD_SQL, SETTINGS_FILE, seedRepository } from "./seed.ts";

const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;
const database = (site: Site): string => join(site.folder, "gitea.db");

const settings = (site: Site): string => `
APP_NAME = Harbor Git
RUN_USER = ${isRoot ? "nobody" : userInfo().username}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${site.port}
ROOT_URL = ${site.url}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${database(site)}
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[service]
DISABLE_REGISTRATION = true
[session]
PROVIDER = file
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[ui.notification]
EVENT_SOURCE_UPDATE_TIME = -1
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;

async function configure(site: Site): Promise<Program> {
  const config = join(site.folder, "app.ini");
  writeFileSync(config, settings(site));
  // Gitea refuses to run as root.
  if (isRoot) await output("chown", ["-R", `${NOBODY}:${NOBODY}`, site.folder]);
  return {
    file: inConda("bin", "gitea"),
    args: ["--work-path", site.folder, "--config", config],
    cwd: site.folder,
    env: {
      HOME: site.folder,
      USER: isRoot ? "nobody" : userInfo().username,
      PATH: inConda("bin") + delimiter + process.env.PATH,
    },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  };
}

const FACTS = [
  `select 'issue/' || i.name as thing, i.content as body, iif(i.is_closed, 'closed', 'open') as state,
    (select name from milestone where id = i.milestone_id) as milestone,
    (select group_concat(name) from label l join issue_label on l.id = label_id where issue_id = i.id) as labels,
    (select group_concat(name) from user u join issue_assignees on u.id = assignee_id where issue_id = i.id) as assignees,
    (select group_concat(content, char(10)) from comment where issue_id = i.id and type = 0) as comments,
    (select title from project_board b join project_issue on b.id = project_board_id where issue_id = i.id) as "column"
   from issue i order by i.id`,
  "select 'milestone/' || name as thing, is_closed from milestone",
  "select 'label/' || name as thing, color from label",
];

export const gitea: App = {
  name: "gitea",
  introduction: `Gitea, the team's Git server. Sign in as ${USER} with the password ${PASSWORD}.`,
  home: "/user/login",
  seedVersion: 1,
  configure,
  async seed(site, start) {
    const { file, args, ...options } = await configure(site);
    await start();
    const account = ["--username", USER, "--password", PASSWORD, "--email", `${USER}@example.test`];
    await output(file, [...args, "admin", "user", "create", "--admin", ...account], options);
    await seedRepository(site);
    await runSql(database(site), BOARD_SQL);
  },
  async state(site) {
    const file = await api<{ content: string }>(site, "GET", `/repos/${REPOSITORY}/contents/${SETTINGS_FILE}`);
    const commits = await api<{ commit: { message: string } }[]>(
      site,
      "GET",
      `/repos/${REPOSITORY}/commits?stat=false`,
    );
    return {
      ...(await stateFromSql(database(site), FACTS)),
      ...factsOf("repository", {
        settings: Buffer.from(file.content, "base64").toString(),
        commits: commits.map(({ commit }) => commit.message.trim()).join("\n"),
      }),
    };
  },
  signIn: [
    ["fill", "#user_name", USER],
    ["fill", "#password", PASSWORD],
    ["press", "Enter"],
    ["wait", ".dashboard"],
  ],
};
