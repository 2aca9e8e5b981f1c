// Compiles each folder of wasm/ into a module of base64 text, which every bundler can carry without being told.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const targets = { "wasm/kernels": "src/math/kernels.generated.ts", "wasm/text": "src/text/text.generated.ts" };
const options = "-O3 --noAssert --runtime stub --enable simd --outFile module.wasm".split(" ");

const sources = readdirSync("wasm", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(`wasm/${file}`, "utf8"));

for (const [folder, target] of Object.entries(targets)) {
  const heading = `// Generated from ${folder} (${createHash("sha256").update(sources.join("")).digest("hex")}).`;
  if (existsSync(target) && readFileSync(target, "utf8").startsWith(heading)) continue;
  const { main } = await import("assemblyscript/asc");
  const { error } = await main([`${folder}/index.ts`, ...options], {
    stderr: process.stderr,
    // A decorator on a function is not TypeScript. Written as a comment, it lets the formatter and the linter read wasm/.
    readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
    writeFile(_name, binary) {
      writeFileSync(target, `${heading}\nexport const binary: string = "${Buffer.from(binary).toString("base64")}";\n`);
    },
  });
  if (error) throw error;
}

/** Each module's bytes, by its folder's name. */
export const binaries = Object.fromEntries(
  Object.entries(targets).map(([folder, target]) => [
    folder.split("/")[1],
    Buffer.from(readFileSync(target, "utf8").split('"')[1], "base64"),
  ]),
);
