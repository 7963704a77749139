import { readFileSync } from "node:fs";

/** Gives the module `itb:page-script` the page bundle's text. */
export const inlinePageScript = (source) => ({
  name: "inline-page-script",
  setup(build) {
    build.onResolve({ filter: /^itb:page-script$/ }, ({ path }) => ({ path, namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, () => ({ contents: source, loader: "text" }));
  },
});

/** Only `--remote` and `install` need WebdriverIO whole, and loading it takes half a second. */
export const webdriverioApart = {
  name: "webdriverio-apart",
  setup(build) {
    build.onResolve({ filter: /^(webdriverio|@wdio\/utils\/node)$/ }, () => ({
      path: "./webdriverio.mjs",
      external: true,
    }));
  },
};

/** A host would take a quarter of a second to parse these at its start. It seldom reads a document, and never transforms a file. */
export const documentsApart = {
  name: "documents-apart",
  setup(build) {
    build.onResolve({ filter: /^@itb\/fetch$/ }, () => ({ path: "./fetch.mjs", external: true }));
    build.onResolve({ filter: /^\.\/transform-file\.ts$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** The BiDi client uses none of the HTTP client, drivers and logger that its package imports. */
export const leanWebdriver = {
  name: "lean-webdriver",
  setup(build) {
    const isUnused = ({ importer, path }) =>
      /[\\/]webdriver[\\/]build[\\/]/.test(importer) && !path.startsWith("node:");
    build.onResolve({ filter: /^[^.]/ }, (args) =>
      isUnused(args) ? { path: "unused", namespace: "unused" } : undefined,
    );
    const contents =
      "const none=()=>none;module.exports=Object.assign(none,{deepmergeCustom:none,WebDriverBidiProtocol:{}})";
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents }));
  },
};

/** WebdriverIO imports its protocol package by a computed name, and has optional parts that ITB never reaches. */
export const bundledWebdriver = {
  name: "bundled-webdriver",
  setup(build) {
    const computed = /import\(\s*(\/\*[^*]*\*\/\s*)*options\.automationProtocol \|\| "webdriver"\s*\)/;
    build.onLoad({ filter: /webdriverio[\\/]build[\\/]node\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!computed.test(source)) throw new Error("webdriverio no longer imports its protocol as this plugin expects");
      return { contents: source.replace(computed, 'import("webdriver")') };
    });
    // It imports these at its top, but starts no driver for a server's address.
    build.onResolve({ filter: /^(gecko|edge|safari)driver$/ }, () => ({ path: "driver", namespace: "no-driver" }));
    build.onLoad({ filter: /./, namespace: "no-driver" }, () => ({ contents: "module.exports={}" }));
    build.onResolve({ filter: /^(puppeteer-core|tsx)($|\/)/ }, ({ path }) => ({
      path,
      external: true,
    }));
  },
};
