import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { APP, Itb } from "../support/itb.ts";

const itb = new Itb();
afterAll(() => itb.close());

const HEAD = `# Commands

<!-- Generated from the command declarations by \`pnpm docs:commands\`. -->

This is what \`itb help\` prints. [Calling ITB](calling.md) has what all commands share: output, errors and arguments.`;

test("docs/commands.md is what the declarations say (pnpm docs:commands rewrites it)", async () => {
  const { content, commands } = await itb.ok("help");
  const sections = [];
  let shared = "";
  for (const { name, help } of commands) {
    const [synopsis, summary, ...rest] = help.split("\n\n");
    const common = rest.find((part) => part.startsWith("Like every action:"));
    shared ||= common ?? "";
    const own = [synopsis, ...rest.filter((part) => part !== common)].join("\n\n");
    const note = common ? " It also takes [the options of every action](#options-of-every-action)." : "";
    sections.push(`## ${name}\n\n${summary}${note}\n\n\`\`\`text\n${own}\n\`\`\``);
  }
  const everyAction = `## Options of every action\n\n\`\`\`text\n${shared.split("\n").slice(1).join("\n")}\n\`\`\``;
  const page = [HEAD, `\`\`\`text\n${content}\n\`\`\``, everyAction, ...sections].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot(join(APP, "../../docs/commands.md"));
});
