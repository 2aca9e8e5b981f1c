// Bundles each page's script and styles into dist/pages/, from where src/pages/html.ts puts them into the page.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licenceNotices } from "./licence-notices.mjs";

const pages = { report: "src/report/page", server: "src/server/page", labelling: "src/labelling/page" };

export async function buildPages() {
  mkdirSync("dist/pages", { recursive: true });
  const { outputFiles, metafile } = await build({
    entryPoints: Object.entries(pages).flatMap(([name, folder]) => [
      { in: `${folder}/main.ts`, out: name },
      { in: `${folder}/style.css`, out: name },
    ]),
    outdir: "dist/pages",
    bundle: true,
    minify: true,
    target: "es2023",
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const { inputs } = metafile.outputs[`dist/pages/${path.split(/[\\/]/).at(-1)}`];
    // A page is passed on by itself, so it carries the licences of its packages.
    writeFileSync(path, licenceNotices(Object.keys(inputs)) + text);
  }
}
