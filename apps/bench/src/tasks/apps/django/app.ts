import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PYTHON } from "../../common/install.ts";
import { output } from "../../common/programs.ts";
import type { App } from "../../common/task.ts";
import { stateFromSql } from "../sqlite.ts";

const USER = "office";
const PASSWORD = "quay-side-42";
const PROJECT = fileURLToPath(new URL("../../../../src/tasks/apps/django/site", import.meta.url));
const env = { PYTHONPATH: PROJECT, DJANGO_SETTINGS_MODULE: "settings", PYTHONDONTWRITEBYTECODE: "1" };

const FACTS = [
  "select 'customer/' || name as thing, email, country, tier, customer_since, newsletter, notes from shop_customer order by id",
  "select 'product/' || name as thing, sku, price, stock, active from shop_product order by id",
  `select 'order/' || number as thing, name as customer, placed, status, freight
   from shop_order join shop_customer c on c.id = customer_id`,
  `select 'line/' || number || '/' || name as thing, quantity
   from shop_orderline l join shop_order o on o.id = order_id join shop_product p on p.id = product_id order by l.id`,
  `select 'group/' || g.name as thing, 1 as present,
    (select group_concat(name) from (select name from auth_permission p join auth_group_permissions on p.id = permission_id
      where group_id = g.id order by name)) as permissions
   from auth_group g`,
];

export const django: App = {
  name: "django",
  introduction: `The Django admin of a wholesale shop. Sign in as ${USER} with the password ${PASSWORD}.`,
  home: "/admin/",
  seedVersion: 1,
  async seed(site) {
    await output(PYTHON, [join(PROJECT, "seed.py"), USER, PASSWORD], { cwd: site.folder, env });
  },
  configure: async (site) => ({
    file: PYTHON,
    args: ["-m", "django", "runserver", "--noreload", `127.0.0.1:${site.port}`],
    env,
  }),
  state: (site) => stateFromSql(join(site.folder, "shop.db"), FACTS),
  signIn: [
    ["fill", "#id_username", USER],
    ["fill", "#id_password", PASSWORD],
    ["press", "Enter"],
    ["wait", "#user-tools"],
  ],
};
