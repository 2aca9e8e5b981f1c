// Compiles wasm/ into a module of base64 text, which every bundler can carry without being told.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const target = "src/math/kernels.generated.ts";
const sources = readdirSync("wasm").map((file) => readFileSync(`wasm/${file}`, "utf8"));
const heading = `// Generated from wasm/ (${createHash("sha256").update(sources.join("")).digest("hex")}).`;

if (!existsSync(target) || !readFileSync(target, "utf8").startsWith(heading)) {
  const { main } = await import("assemblyscript/asc");
  const options = "-O3 --noAssert --runtime stub --enable simd --initialMemory 1 --outFile kernels.wasm".split(" ");
  const { error } = await main(["wasm/kernels.ts", ...options], {
    stderr: process.stderr,
    writeFile(_name, binary) {
      writeFileSync(target, `${heading}\nexport const binary: string = "${Buffer.from(binary).toString("base64")}";\n`);
    },
  });
  if (error) throw error;
}
