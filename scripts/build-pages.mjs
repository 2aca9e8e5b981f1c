// Bundles each page's script and styles into dist/pages/, from where src/pages/html.ts puts them into the page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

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
    writeFileSync(path, licenceNotices(Object.keys(inputs)) + text);
  }
}

/** A page is passed on by itself, so it carries the licence of every package that is bundled into it. */
function licenceNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`${folder} has no licence file to put into the page.`);
    const text = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
    return `/*! ${folder.split("node_modules/").at(-1)}\n${text}\n*/\n`;
  });
  return notices.join("");
}
