import { factsOf, having, type Step, type Task, taskOf } from "../../common/task.ts";
import { django } from "./app.ts";

const task = taskOf(django);
const open = (path: string): Step => ["open", `/admin/${path}`];
const search = (list: string, words: string): Step => open(`shop/${list}/?q=${encodeURIComponent(`"${words}"`)}`);
const SAVED: Step = ["wait", ".messagelist"];
const SAVE: Step[] = [["click", "[name=_save]"], SAVED];
const inLine = (product: string, field: string): string =>
  `//tr[.//option[@selected][.="${product}"]]//input[contains(@name,"${field}")]`;

export const djangoTasks: Task[] = [
  task({
    id: "add-customer",
    variants: [
      {
        name: "Willow Brewery",
        email: "orders@willow.example.test",
        country: "Portugal",
        tier: "silver",
        since: "2025-11-03",
        notes: "Deliver to the back gate.",
      },
      {
        name: "Aspen Foundry",
        email: "buy@aspen.example.test",
        country: "Finland",
        tier: "gold",
        since: "2024-06-17",
        notes: "Closed in July.",
      },
    ],
    text: ({ name, email, country, tier, since, notes }) =>
      `Add the customer ${name} from ${country}: e-mail ${email}, tier ${tier}, a customer since ${since}, who wants the newsletter, with the note "${notes}"`,
    outcome: ({ name, since, ...fields }) => ({
      changes: factsOf(`customer/${name}`, { ...fields, customer_since: since, newsletter: 1 }),
    }),
    solution: ({ name, email, country, tier, since, notes }) => [
      open("shop/customer/add/"),
      ...Object.entries({ name, email, customer_since: since, notes }).map(([field, text]) => [
        "fill",
        `#id_${field}`,
        text,
      ]),
      ["select", "#id_country", country],
      ["check", `[name=tier][value=${tier}]`],
      ["check", "#id_newsletter"],
      ...SAVE,
    ],
  }),
  task({
    id: "amend-order",
    variants: [
      {
        order: "SO-2041",
        changed: "Copper pulley",
        quantity: "20",
        removed: "Brass washer",
        added: "Steel hook",
        addedQuantity: "6",
      },
      {
        order: "SO-2100",
        changed: "Nylon hinge",
        quantity: "15",
        removed: "Copper ring",
        added: "Oak clamp",
        addedQuantity: "2",
      },
    ],
    text: ({ order, changed, quantity, removed, added, addedQuantity }) =>
      `Amend the order ${order}: make the quantity of ${changed} ${quantity}, remove the line of ${removed}, and add a line with ${addedQuantity} of ${added}.`,
    outcome: ({ order, changed, quantity, removed, added, addedQuantity }) => ({
      changes: {
        [`line/${order}/${changed}/quantity`]: quantity,
        [`line/${order}/${removed}/quantity`]: null,
        [`line/${order}/${added}/quantity`]: addedQuantity,
      },
    }),
    solution: ({ order, changed, quantity, removed, added, addedQuantity }) => [
      search("order", order),
      ["click", "#result_list tbody th a"],
      ["wait", ".add-row a"],
      ["fill", inLine(changed, "quantity"), quantity],
      ["check", inLine(removed, "DELETE")],
      ["click", ".add-row a"],
      ["click", ".dynamic-orderline_set:not(.has_original) .select2-selection"],
      ["fill", ".select2-search__field", added],
      ["wait", "--fn", `document.querySelector(".select2-results").innerText === "${added}"`],
      ["press", "Enter"],
      ["fill", ".dynamic-orderline_set:not(.has_original) [name$=quantity]", addedQuantity],
      ...SAVE,
    ],
  }),
  task({
    id: "ship-orders",
    variants: [{ customer: "Birch Garage" }, { customer: "Hazel Boatyard" }],
    text: ({ customer }) => `Mark all paid orders of ${customer} as shipped. Leave their other orders as they are.`,
    outcome: ({ customer }, before) => ({
      changes: Object.fromEntries(
        having(before, "order", { customer, status: "paid" }).map((order) => [`order/${order}/status`, "shipped"]),
      ),
    }),
    solution: ({ customer }) => [
      open(`shop/order/?status__exact=paid&q=${encodeURIComponent(customer)}`),
      ["check", "#action-toggle"],
      ["select", "[name=action]", "mark_shipped"],
      ["click", "[name=index]"],
      SAVED,
    ],
  }),
  task({
    id: "update-products",
    variants: [
      { repriced: "Oak handle", price: "14.75", counted: "Rubber pulley", stock: "64", retired: "Nylon wedge" },
      { repriced: "Steel clamp", price: "8.25", counted: "Oak ring", stock: "7", retired: "Brass wedge" },
    ],
    text: ({ repriced, price, counted, stock, retired }) =>
      `Update three products: ${repriced} now costs ${price}, the stock of ${counted} is ${stock}, and ${retired} is no longer active.`,
    outcome: ({ repriced, price, counted, stock, retired }) => ({
      changes: {
        [`product/${repriced}/price`]: price,
        [`product/${counted}/stock`]: stock,
        [`product/${retired}/active`]: "0",
      },
    }),
    solution: ({ repriced, price, counted, stock, retired }) => [
      ...[search("product", repriced), ["fill", "#id_form-0-price", price], ...SAVE],
      ...[search("product", counted), ["fill", "#id_form-0-stock", stock], ...SAVE],
      ...[search("product", retired), ["uncheck", "#id_form-0-active"], ...SAVE],
    ],
  }),
  task({
    id: "sum-freight",
    variants: [{ status: "refunded" }, { status: "new" }],
    text: ({ status }) =>
      `What is the sum of the freight of all orders whose status is ${status}? Answer with the number alone.`,
    outcome: ({ status }, before) => ({
      answer: having(before, "order", { status })
        .reduce((sum, order) => sum + Number(before[`order/${order}/freight`]), 0)
        .toFixed(2),
    }),
    solution: ({ status }, before) => [
      open(`shop/order/?status__exact=${status}`),
      ["wait", "--text", `${having(before, "order", { status }).length} orders`],
    ],
  }),
  task({
    id: "grant-permissions",
    variants: [
      { group: "Returns desk", first: "Can change order", second: "Can view customer", third: "Can view product" },
      { group: "Buyers", first: "Can add product", second: "Can change product", third: "Can view order" },
    ],
    text: ({ group, first, second, third }) =>
      `Create the group "${group}" with exactly these permissions: "${first}", "${second}" and "${third}".`,
    outcome: ({ group, first, second, third }) => ({
      changes: factsOf(`group/${group}`, { present: 1, permissions: [first, second, third].sort().join() }),
    }),
    solution: ({ group, first, second, third }) => [
      open("auth/group/add/"),
      ["fill", "#id_name", group],
      ["wait", "#id_permissions_from"],
      ...[first, second, third].flatMap((name) => [
        ["select", "#id_permissions_from", `Shop | ${name.split(" ").at(-1)} | ${name}`],
        ["click", "#id_permissions_add"],
      ]),
      ...SAVE,
    ],
  }),
];
