import { build } from "esbuild";

/** Imports TypeScript, for the scripts that run before anything is built. Its paths start from the package's folder. */
export async function importSource(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
