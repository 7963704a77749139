// For each task that changes something, a way through the pages as steps of `do`. Each is recorded with its first values.
import { PASSWORD, REPOSITORY, USER } from "../tasks/apps/gitea/api.ts";
import type { Values } from "../tasks/common/task.ts";

type Step = Record<string, unknown>;
/** `open` makes a step that goes to a path of the site. */
type Way = (values: Values, open: (path: string) => Step) => Step[];

/** An editor may take long to load on a busy machine. */
const PATIENCE_S = 60;

const css = (selector: string): Step => ({ selector });
const target = (given: string | Step): Step => (typeof given === "string" ? { label: given } : given);
const click = (on: string | Step = "", more: Step = {}): Step => ({
  command: "cursor",
  click: true,
  timeout: PATIENCE_S,
  ...target(on),
  ...more,
});
const type = (into: string | Step, text = "", more: Step = {}): Step => ({
  command: "input",
  text,
  timeout: PATIENCE_S,
  load_timeout: PATIENCE_S,
  ...target(into),
  ...more,
});
const select = (from: string | Step, option = ""): Step => ({
  command: "select",
  option,
  timeout: PATIENCE_S,
  ...target(from),
});
const keys = (...names: string[]): Step => ({ command: "key", keys: names });
const fill = (values: object): Step => ({ command: "fill", values });
const wait = (text = ""): Step => ({ command: "wait", text });

export const SIGN_IN: Record<string, Step[]> = {
  django: [type("Username", USER), type("Password", PASSWORD, { submit: true })],
  gitea: [type(css("#user_name"), USER), type(css("#password"), PASSWORD, { submit: true })],
};

const search = (words = ""): Step => type(css("#searchbar"), `"${words}"`, { submit: true });
const SAVE = click(css("[name=_save]"));
const combo = (field: string): Step => css(`.issue-sidebar-combo:has([name=${field}]) .ui.dropdown`);
const findIssue = (title = ""): Step[] => [type(css("input[name=q]"), title, { submit: true }), click(title)];
const showFlow = (flow = ""): Step => click({ label: flow, inside: "red-ui-workspace-tabs" });
const editNode = (flow = "", node = ""): Step[] => [showFlow(flow), click(node), keys("Enter")];
const DEPLOY = [click("Done"), click("Deploy", { wait_for: "Successfully deployed" })];
const SAVE_NOTE = click(css("[aria-label^=Confirm]"));

export const WAYS: Record<string, Way> = {
  "add-customer": ({ name, email, country, tier, since, notes }, open) => [
    open("/admin/shop/customer/add/"),
    fill({
      id_name: name,
      id_email: email,
      id_country: country,
      id_customer_since: since,
      id_notes: notes,
      id_newsletter: true,
    }),
    click(tier),
    SAVE,
  ],
  "amend-order": ({ order, changed, quantity, removed, added, addedQuantity }, open) => [
    open("/admin/shop/order/"),
    search(order),
    click(order),
    type({ selector: "[name$=quantity]", near: changed }, quantity),
    click({ selector: "[name$=DELETE]", near: removed }),
    click(css(".add-row a")),
    select(css(".dynamic-orderline_set:not(.has_original) .select2-selection"), added),
    type(css(".dynamic-orderline_set:not(.has_original) [name$=quantity]"), addedQuantity),
    SAVE,
  ],
  "ship-orders": ({ customer }, open) => [
    open("/admin/shop/order/?status__exact=paid"),
    search(customer),
    click(css("#action-toggle")),
    select(css("[name=action]"), "mark_shipped"),
    click(css("[name=index]")),
  ],
  "update-products": ({ repriced, price, counted, stock, retired }, open) => [
    open("/admin/shop/product/"),
    ...[search(repriced), type(css("#id_form-0-price"), price), SAVE],
    ...[search(counted), type(css("#id_form-0-stock"), stock), SAVE],
    ...[search(retired), click(css("#id_form-0-active")), SAVE],
  ],
  "grant-permissions": ({ group, first, second, third }, open) => [
    open("/admin/auth/group/add/"),
    type("Name", group),
    ...[first, second, third].flatMap((name) => [type(css("#id_permissions_input"), name, { submit: true })]),
    SAVE,
  ],
  "file-issue": ({ title, body, label, assignee, milestone }, open) => [
    open(`/${REPOSITORY}/issues/new`),
    type(css("#issue_title"), title),
    type(css("textarea[name=content]"), body),
    select(combo("label_ids"), label),
    select(combo("milestone_id"), milestone),
    select(combo("assignee_ids"), assignee),
    click("Create Issue"),
  ],
  "close-issue": ({ title, comment }, open) => [
    open(`/${REPOSITORY}/issues`),
    ...findIssue(title),
    type(css("#comment-form textarea"), comment),
    click(css("#status-button"), { wait_for: "Reopen" }),
  ],
  "plan-milestone": ({ label, milestone }, open) => [
    open(`/${REPOSITORY}/labels`),
    click({ label: "open issues", near: label }),
    click(css(".issue-checkbox-all")),
    click(css("#issue-actions .dropdown:has([data-url$=milestone])")),
    click({ label: milestone, inside: "issue-actions" }),
  ],
  "edit-file": ({ depot, pallets, message }, open) => [
    open(`/${REPOSITORY}/_edit/main/config/depots.yaml`),
    { command: "input", selector: ".monaco-editor", select_text: `${depot}:`, timeout: PATIENCE_S },
    keys("ArrowRight", ...Array(4).fill("ArrowDown"), "End", "Shift+Home"),
    { command: "input", text: `max_pallets: ${pallets}` },
    type(css("[name=commit_summary]"), message),
    click(css("#commit-button")),
  ],
  "move-card": ({ title, column }, open) => [
    open(`/${REPOSITORY}/projects/1`),
    { command: "cursor", label: title, drag_to: [column] },
  ],
  "change-interval": ({ flow, node, minutes }) => [
    ...editNode(flow, node),
    select(css("#inject-time-interval-units"), "minutes"),
    type(css("#inject-time-interval-count"), minutes),
    ...DEPLOY,
  ],
  "edit-function": ({ flow, node, rate }) => [
    ...editNode(flow, node),
    {
      command: "input",
      selector: "#node-input-func-editor .monaco-editor",
      select_text: "RATE_PER_KG = ",
      timeout: PATIENCE_S,
    },
    keys("ArrowRight", "Shift+End"),
    { command: "input", text: `${rate};` },
    ...DEPLOY,
  ],
  "wire-node": ({ flow, source, name }) => [
    showFlow(flow),
    { command: "cursor", selector: "[data-palette-type=debug]", drag_to: ["900,600"] },
    { command: "cursor", selector: ".red-ui-flow-port-output", near: source, drag_to: ["debug 1"] },
    click("debug 1"),
    keys("Enter"),
    type(css("#node-input-name"), name),
    ...DEPLOY,
  ],
  "write-note": ({ title, text, tag, owner }) => [
    click(css("[aria-label='new tiddler']")),
    type(css("input.tc-titlebar"), title),
    type(css("body>textarea"), text),
    ...["Meeting", tag].map((name) => type(css(".tc-add-tag-name input"), name, { submit: true })),
    type(css(".tc-edit-field-add-name-wrapper input"), "owner"),
    type(css(".tc-edit-field-add-value input"), owner, { submit: true }),
    SAVE_NOTE,
  ],
  "revise-policy": ({ title, euros }, open) => [
    open(`/#${encodeURIComponent(title ?? "")}`),
    wait("euros"),
    click(css(`[data-tiddler-title="${title}"] [aria-label^=Edit]`)),
    { command: "input", selector: "body>textarea", select_text: " euros", timeout: PATIENCE_S },
    keys("ArrowLeft", "Control+Shift+ArrowLeft"),
    { command: "input", text: euros },
    SAVE_NOTE,
  ],
};
