import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { scratchFolder } from "../command.js";
import { answer, imports, project, requires, run, tool, work } from "./project.js";

const programs = {
  "main.mjs": `${imports} ${work} work().then(console.log);`,
  "main.cjs": `${requires} ${work} work().then(console.log);`,
};

test.each([
  ["node", "main.mjs"],
  ["node", "main.cjs"],
  ["node", "--no-experimental-require-module main.cjs"],
  ["bun", "--no-install main.mjs"],
  ["bun", "--no-install main.cjs"],
])("%s %s", (runtime, args) => {
  const program = runtime === "node" ? process.execPath : tool(runtime);
  expect(run(project(programs), program, ...args.split(" "))).toBe(`${answer}\n`);
});

test("Deno, which needs no permission for senttwi/english", () => {
  const folder = project({
    ...programs,
    "english.mjs": 'import { classify } from "senttwi/english"; console.log(classify("I love it").label);',
  });
  expect(run(folder, tool("deno"), "run", "english.mjs")).toBe("positive\n");
  expect(run(folder, tool("deno"), "run", "--allow-read", "--allow-env", "--allow-sys", "main.mjs")).toBe(
    `${answer}\n`,
  );
});

test("Jest", () => {
  const folder = project({
    "main.test.js": `${requires} ${work}
      test("works", async () => expect(await work()).toBe("${answer}"), 600000);
      test("runs the deep model", async () => expect((await load("deep")).classify("Vielen Dank für die Hilfe").language).toBe("de"), 600000);
      test("takes Node's bytes", () => load(require("fs").readFileSync(require.resolve("senttwi/bundled.senttwi"))), 600000);`,
  });
  expect(run(folder, tool("jest"))).toContain("3 passed");
});

test.each(["commonjs", "node16"])("TypeScript with module %s", (module) => {
  const folder = project({
    "main.ts": `${imports} ${work} work().then(console.log);
      const { score, scores, label } = classify("");
      export const typed: [number, number, "negative" | "neutral" | "positive"] = [score, scores.negative, label];
      // @ts-expect-error: there is no such label.
      scores.negatve;`,
    "tsconfig.json": JSON.stringify({
      compilerOptions: { module, target: "es2022", strict: true, esModuleInterop: true, types: [] },
    }),
  });
  run(folder, tool("tsc"));
  expect(run(folder, process.execPath, "main.js")).toBe(`${answer}\n`);
});

test.each([
  ["main.mjs", "cjs"],
  ["main.mjs", "esm"],
  ["main.cjs", "cjs"],
])("esbuild bundles %s for Node as %s, to run far from node_modules", async (entry, format) => {
  const outfile = join(scratchFolder(), format === "cjs" ? "bundle.cjs" : "bundle.mjs");
  const entryPoints = [join(project(programs), entry)];
  const { warnings } = await build({ entryPoints, bundle: true, platform: "node", format, outfile });
  expect(warnings).toEqual([]);
  expect(run(scratchFolder(), process.execPath, outfile)).toBe(`${answer}\n`);
});

test("workerd, bundled with Wrangler's conditions and its rule for WebAssembly", async () => {
  const folder = project({
    "main.js": `${imports} ${work} export default { test: async () => console.log(await work()) };`,
  });
  await build({
    entryPoints: [join(folder, "main.js")],
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    outfile: join(folder, "worker.js"),
  });
  const modules = readdirSync(folder)
    .filter((file) => file.endsWith(".wasm"))
    .map((file) => `(name = "${file}", wasm = embed "${file}")`);
  writeFileSync(
    join(folder, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      modules = [(name = "worker.js", esModule = embed "worker.js"), ${modules.join(", ")}],
    ))]);`,
  );
  expect(run(folder, tool("workerd"), "test", "config.capnp")).toContain(answer);
});
