import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { sharedStage } from "../support/stage.ts";

const bundles = new Map();

async function bundle(file) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`widgets/${file}`, import.meta.url))],
    outdir: "/",
    write: false,
    bundle: true,
    jsx: "automatic",
    loader: { ".png": "dataurl", ".ttf": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"' },
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: textOf(".js"), styles: textOf(".css") };
}

/** Gives a function that opens a page of `widgets/`. `state()` is what its widgets say that they hold. */
export function widgetStage(browser) {
  const stage = sharedStage({ browser });
  return async (file) => {
    if (!bundles.has(file)) bundles.set(file, await bundle(file));
    const { script, styles } = bundles.get(file);
    const page = await stage.open(`<style>${styles}</style><main></main><script src="/${file}"></script>`, {
      [`/${file}`]: (_, response) =>
        response.writeHead(200, { "content-type": "text/javascript;charset=utf-8" }).end(script),
    });
    return Object.assign(page, {
      state: () => page.eval("state()"),
      type: (label, text, ...more) => page.ok("input", "--label", label, "-t", text, ...more),
    });
  };
}
