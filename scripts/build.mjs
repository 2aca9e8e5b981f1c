// Builds dist/. With --types it also writes the declarations.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { buildPages } from "./build-pages.mjs";
import "./build-wasm.mjs";

const shared = { bundle: true, splitting: true, format: "esm", target: "es2023", packages: "external", outdir: "dist" };
const browserPlatform = {
  name: "browser-platform",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/node\/platform\.js$/ }, () => ({ path: resolve("src/browser/platform.ts") })),
};

rmSync("dist", { recursive: true, force: true });
const forNode = { ...shared, platform: "node", alias: { "crc-32": "./src/node/crc32.ts" } };
await build({ ...forNode, entryPoints: { cli: "src/cli/main.ts", worker: "src/cli/threads/worker.ts" } });
// Built apart from the command, the library is a few files and not dozens, and so is imported sooner.
await build({
  ...forNode,
  entryPoints: { index: "src/index.ts", transformers: "src/transformers.ts" },
  chunkNames: "index-[name]-[hash]",
});
await build({
  ...shared,
  platform: "browser",
  entryPoints: { browser: "src/index.ts" },
  plugins: [browserPlatform],
  chunkNames: "browser-[name]-[hash]",
});
await buildPages();
if (process.argv.includes("--types")) execSync("tsc -p tsconfig.types.json", { stdio: ["ignore", 2, 2] });
