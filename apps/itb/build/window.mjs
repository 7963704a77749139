const SOURCE = "../window/src";

/** The person's page, which the window's server reads from dist/window. */
export const windowPage = {
  entryPoints: ["main.tsx", "main.css", "index.html", "icon.svg"].map((name) => `${SOURCE}/${name}`),
  outdir: "dist/window",
  loader: { ".html": "copy", ".svg": "copy" },
  format: "esm",
  target: "es2023",
  minify: true,
};
