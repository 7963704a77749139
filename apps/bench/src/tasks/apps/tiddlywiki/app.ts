import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inNpm } from "../../common/install.ts";
import { type App, factsOf } from "../../common/task.ts";
import { NOTES, type Note } from "./notes.ts";

const EDITION = {
  plugins: ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"],
  themes: ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"],
};

export const tiddlywiki: App = {
  name: "tiddlywiki",
  introduction: "TiddlyWiki, the office's wiki. It calls a page a tiddler.",
  home: "/",
  seedVersion: 1,
  async seed({ folder }) {
    writeFileSync(join(folder, "tiddlywiki.info"), JSON.stringify(EDITION));
    mkdirSync(join(folder, "tiddlers"));
    for (const [index, note] of NOTES.entries())
      writeFileSync(join(folder, "tiddlers", `${index}.json`), JSON.stringify([note]));
  },
  configure: async ({ folder, port }) => ({
    file: process.execPath,
    args: [inNpm("tiddlywiki", "tiddlywiki.js"), folder, "--listen", "host=127.0.0.1", `port=${port}`],
  }),
  async state(site) {
    // The default is to exclude the text, and an empty value means the default.
    const response = await fetch(`${site.url}/recipes/default/tiddlers.json?exclude=bag`);
    const facts = ((await response.json()) as Note[])
      .filter((note) => !note["draft.of"])
      .map(({ title, text, tags, owner }) =>
        factsOf(`note/${title}`, { text, tags: tags?.split(" ").sort().join(" "), owner }),
      );
    return Object.assign({}, ...facts);
  },
  signIn: [],
};
