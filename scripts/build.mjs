// Builds dist/. With --types it also writes the declarations. docs/architecture.md says who gets which file.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { buildModel } from "./build-model.mjs";
import { buildPages } from "./build-pages.mjs";
import { binaries } from "./build-wasm.mjs";
import { licenceNotices } from "./licence-notices.mjs";

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const packagesBut = (...inside) =>
  Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !inside.includes(name));

/** An engine reads ASCII sooner. esbuild leaves other characters only in patterns and comments, where escapes do as well. */
const asAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The source files that one imports at once, itself too. */
async function filesReachedBy(file) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    packages: "external",
    external: ["*/english-model.js"],
    platform: "node",
    format: "esm",
    metafile: true,
    write: false,
  });
  const reached = new Set([file]);
  for (const each of reached) {
    for (const { path, kind, external } of metafile.inputs[each].imports)
      if (kind === "import-statement" && !external) reached.add(path);
  }
  return new Set([...reached].map((path) => resolve(path)));
}

/** `swaps` has, for the end of an import's path, the source file to take in its place. */
async function bundle({ swaps = {}, core, ...options }) {
  const inCore = core && (await filesReachedBy(core));
  function setup({ onResolve, onLoad }) {
    // esbuild makes a chunk of the files that the same entry points reach. So if all reach the core, it is one chunk.
    if (core) {
      onLoad({ filter: /\.ts$/ }, ({ path }) =>
        inCore.has(path)
          ? undefined
          : {
              contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(resolve(core))};`,
              loader: "ts",
            },
      );
    }
    onResolve({ filter: /(\/english-model\.js|\.wasm)$/ }, ({ path }) => ({
      path: `./${basename(path)}`,
      external: true,
    }));
    onResolve({ filter: /^entities\/decode$/ }, ({ importer }) =>
      importer.endsWith(".ts") ? { path: resolve("scripts/lazy-entities.cjs") } : undefined,
    );
    for (const [end, file] of Object.entries(swaps)) {
      onResolve({ filter: new RegExp(`/${end}$`) }, () => ({ path: resolve(file) }));
    }
  }
  const { outputFiles, metafile } = await build({
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2023",
    outdir: "dist",
    metafile: true,
    write: false,
    logOverride: { "ignored-bare-import": "silent" },
    plugins: [{ name: "swaps", setup }],
    ...options,
  });
  for (const { path, text } of outputFiles) {
    const notices = licenceNotices(Object.keys(metafile.outputs[`dist/${basename(path)}`].inputs));
    // Tools that tell a module's kind by a pattern look for its exports at the start of a line.
    const code = asAscii(text).replace(/export\{[^{}]*\};\n$/, "\n$&");
    writeFileSync(path, code + notices, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const checksum = await buildModel();
for (const [name, binary] of Object.entries(binaries)) writeFileSync(`dist/${name}.wasm`, binary);

// Shorter code is parsed sooner. The names stay, for stack traces.
const compact = { minifySyntax: true, minifyWhitespace: true };
// Every run needs `entities`, which as a package would be found and read file by file.
const forNode = {
  platform: "node",
  alias: { "crc-32": "./src/node/crc32.ts" },
  external: packagesBut("entities", "crc-32"),
};
// What `classify` needs, and most other commands too, is a few files and not seventy.
await bundle({
  ...forNode,
  ...compact,
  entryPoints: { cli: "src/cli/main.ts", worker: "src/cli/threads/worker.ts" },
  core: "src/cli/commands/classify.ts",
});
// Built apart from the command, the library is a few files and not dozens, and so is imported sooner.
await bundle({
  ...forNode,
  entryPoints: { index: "src/index.ts", transformers: "src/transformers.ts" },
  core: "src/index.ts",
  ...compact,
  chunkNames: "index-[name]-[hash]",
});
await bundle({ ...forNode, ...compact, entryPoints: { "english-node": "src/english.ts" } });

// For Jest, whose `require` takes no ES module: so most packages are inside, and there is no pool of threads.
await bundle({
  ...forNode,
  entryPoints: ["src/index.ts", "src/english.ts"],
  format: "cjs",
  splitting: false,
  outExtension: { ".js": ".cjs" },
  external: ["zod", "ml-matrix", "fflate", "yauzl"],
  swaps: { "threads/pool.js": "src/node/threads/no-pool.ts" },
  supported: { "dynamic-import": false },
  inject: ["src/node/common-js.ts"],
});

// With every package inside, these also run from a <script type="module">.
await bundle({
  platform: "browser",
  entryPoints: { browser: "src/index.ts", english: "src/english.ts", workerd: "src/browser/workerd.ts" },
  swaps: { "node/platform.js": "src/browser/platform.ts", "node/english-bytes.js": "src/storage/embedded-model.ts" },
  define: { BUNDLED_CHECKSUM: JSON.stringify(checksum) },
  ...compact,
  chunkNames: "browser-[name]-[hash]",
});
// Slack's codes for emoji, which are read only for a message that has one.
await bundle({
  stdin: { contents: 'module.exports = require("emojibase-data/en/shortcodes/iamcal.json");', resolveDir: "." },
  entryNames: "emoji-codes",
  format: "cjs",
  splitting: false,
  outExtension: { ".js": ".cjs" },
  ...compact,
});
await buildPages();

if (process.argv.includes("--types")) {
  execSync("tsc -p tsconfig.types.json", { stdio: ["ignore", 2, 2] });
  // One set of declarations serves both systems: an ES module may import CommonJS, but not the other way round.
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
  for (const name of ["index", "english", "transformers"]) {
    writeFileSync(`dist/${name}.d.ts`, `export * from "./types/${name}.js";\n`);
  }
}
