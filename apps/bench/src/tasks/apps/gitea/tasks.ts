import { factsOf, having, type Step, type Task, taskOf } from "../../common/task.ts";
import { REPOSITORY } from "./api.ts";
import { gitea } from "./app.ts";
import { COLUMNS, ISSUE_TITLES, LABELS, SETTINGS_FILE, standingOrder } from "./seed.ts";

const task = taskOf(gitea);
const open = (path: string): Step => ["open", `/${REPOSITORY}/${path}`];
const numberOf = (title: string): number => ISSUE_TITLES.indexOf(title) + 1;
const pick = (field: string, item: string): Step[] => [
  ["click", `.issue-sidebar-combo:has([name=${field}]) .ui.dropdown`],
  ["click", `//*[contains(@class,"visible")]//a[contains(@class,"item")][contains(.,"${item}")]`],
  ["click", "#issue_title"],
];
const withLimit = (settings: string, depot: string, pallets: string): string =>
  settings.replace(new RegExp(`(  ${depot}:[^]*?max_pallets: )\\d+`), (_, head) => head + pallets);

export const giteaTasks: Task[] = [
  task({
    id: "file-issue",
    variants: [
      {
        title: "Fuel surcharge is missing from invoices",
        body: "Seen on all invoices since 1 March.",
        label: "billing",
        assignee: "finance",
        milestone: "Summer release",
      },
      {
        title: "Dock door sensor reports twice",
        body: "Only door 4 is affected.",
        label: "performance",
        assignee: "warehouse",
        milestone: "Autumn release",
      },
    ],
    text: ({ title, body, label, assignee, milestone }) =>
      `In the repository ${REPOSITORY}, file an issue titled "${title}" with the description "${body}". Give it the label ${label} and the milestone "${milestone}", and assign it to ${assignee}.`,
    outcome: ({ title, body, label, assignee, milestone }) => ({
      changes: factsOf(`issue/${title}`, { body, state: "open", labels: label, assignees: assignee, milestone }),
    }),
    solution: ({ title, body, label, assignee, milestone }) => [
      open("issues/new"),
      ["fill", "#issue_title", title],
      ["fill", "textarea[name=content]", body],
      ...pick("label_ids", label),
      ...pick("milestone_id", milestone),
      ...pick("assignee_ids", assignee),
      ["click", "#new-issue .primary.button"],
      ["wait", "#issue-title-display"],
    ],
  }),
  task({
    id: "close-issue",
    variants: [
      { title: "Stock report shows the wrong date", comment: "Fixed by the update of 12 May." },
      { title: "Route planner is slow on Mondays", comment: "The new index solved this." },
    ],
    text: ({ title, comment }) => `In ${REPOSITORY}, close the issue "${title}" with the comment "${comment}".`,
    outcome: ({ title, comment }) => ({ changes: factsOf(`issue/${title}`, { state: "closed", comments: comment }) }),
    solution: ({ title, comment }) => [
      open(`issues/${numberOf(title)}`),
      ["fill", "#comment-form textarea", comment],
      ["click", "#status-button"],
      ["wait", "--text", "Reopen"],
    ],
  }),
  task({
    id: "read-discussion",
    variants: [{ title: "Gate scanner times out at night" }, { title: "Label printer repeats entries" }],
    text: ({ title }) =>
      `The issue "${title}" of ${REPOSITORY} discusses a replacement for a worn part. Under which order number is it on its way? Answer with that alone, in the form PO-1234.`,
    outcome: ({ title }) => ({ answer: standingOrder(title) }),
    solution: ({ title }) => [
      open(`issues/${numberOf(title)}`),
      ["wait", "--text", `instead: ${standingOrder(title)}`],
    ],
  }),
  task({
    id: "plan-milestone",
    variants: [
      { label: "security", milestone: "Autumn release" },
      { label: "docs", milestone: "Summer release" },
    ],
    text: ({ label, milestone }) =>
      `In ${REPOSITORY}, put every open issue that has the label ${label} into the milestone "${milestone}".`,
    outcome: ({ label, milestone }, before) => ({
      changes: Object.fromEntries(
        having(before, "issue", { labels: label, state: "open" }).map((title) => [
          `issue/${title}/milestone`,
          milestone,
        ]),
      ),
    }),
    solution: ({ label, milestone }) => [
      open(`issues?labels=${LABELS.indexOf(label) + 1}`),
      ["check", ".issue-checkbox-all"],
      ["click", "#issue-actions .dropdown:has([data-url$=milestone])"],
      ["click", `//*[@id="issue-actions"]//*[contains(@class,"issue-action")][contains(.,"${milestone}")]`],
      ["wait", "#issue-filters"],
    ],
  }),
  task({
    id: "edit-file",
    variants: [
      { depot: "kiel", pallets: "725", message: "Raise the pallet limit of Kiel" },
      { depot: "hamburg", pallets: "380", message: "Lower the pallet limit of Hamburg" },
    ],
    text: ({ depot, pallets, message }) =>
      `In the file ${SETTINGS_FILE} of ${REPOSITORY}, set max_pallets of the depot ${depot} to ${pallets}, and change nothing else. Commit it to main with the message "${message}".`,
    outcome: ({ depot, pallets, message }, before) => ({
      changes: factsOf("repository", {
        settings: withLimit(before["repository/settings"] ?? "", depot, pallets),
        commits: `${message}\n${before["repository/commits"]}`,
      }),
    }),
    solution: ({ depot, pallets, message }, before) => {
      const line = (before["repository/settings"] ?? "").split("\n").indexOf(`  ${depot}:`) + 5;
      return [
        open(`_edit/main/${SETTINGS_FILE}`),
        ["wait", ".view-line"],
        ["click", ".view-line"],
        ["press", "Control+g"],
        ["keyboard", "type", String(line)],
        ...["Enter", "End", "Backspace", "Backspace", "Backspace"].map((key) => ["press", key]),
        ["keyboard", "type", pallets],
        ["fill", "[name=commit_summary]", message],
        ["click", "#commit-button"],
        ["wait", ".file-view"],
      ];
    },
  }),
  task({
    id: "move-card",
    variants: [
      { title: "Invoice export shows the wrong date", column: "Done" },
      { title: "Customs form drops the last row", column: "Review" },
    ],
    text: ({ title, column }) =>
      `On the project "Sprint board" of ${REPOSITORY}, move the card "${title}" to the column "${column}".`,
    outcome: ({ title, column }) => ({ changes: factsOf(`issue/${title}`, { column }) }),
    solution: ({ title, column }) => [
      open("projects/1"),
      ["wait", "1000"],
      ["drag", `.issue-card[data-issue="${numberOf(title)}"]`, `#board_${COLUMNS.indexOf(column) + 1}`],
    ],
  }),
];
