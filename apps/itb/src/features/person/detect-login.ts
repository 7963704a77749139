import { defineQuery } from "../../core/call/define.ts";
import { unlessGone } from "../../core/session/view.ts";
import type { LoginPage } from "./page/login.ts";

export const detectLogin = defineQuery({
  name: "detect-login",
  summary: "Tells whether this is a sign-in page, with its fields, and the providers and accounts that it offers.",
  examples: ["detect-login work"],
  options: {},
  tool: "extra",
  readOnly: true,
  async run(session) {
    const found: LoginPage = { login: false, fields: [], providers: [] };
    for await (const view of session.view.andBelow()) {
      const page = view.parent && !view.place?.clip ? undefined : await unlessGone(view, view.call("detectLogin"));
      if (!page) continue;
      found.login ||= page.login;
      found.submit ??= page.submit;
      found.fields.push(...page.fields);
      found.providers.push(...page.providers);
      if (page.accounts) found.accounts = [...(found.accounts ?? []), ...page.accounts];
    }
    return found;
  },
});
