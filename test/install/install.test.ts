import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { root } from "../command.js";

const folder = mkdtempSync(join(tmpdir(), "senttwi-install-"));
const clone = join(folder, "clone");
// What `npm run` sets would steer the inner npm back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|SENTTWI_RES)/i.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const tool = (name) => join(root, "node_modules/.bin", name);
let tarball, started;

beforeAll(() => {
  // A repository of the files as they are now, committed or not.
  for (const file of run(root, "git", "ls-files", "-co", "--exclude-standard", "-z").split("\0").filter(Boolean)) {
    cpSync(join(root, file), join(clone, file));
  }
  run(clone, "git", "init");
  run(clone, "git", "add", "--all");
  run(clone, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test");
  // Each must work alone in a fresh clone.
  for (const name of ["packed", "started"]) run(folder, "git", "clone", clone, name);
  run(join(folder, "packed"), "npm", "pack", "--pack-destination", folder);
  started = run(join(folder, "started"), "npm", "start");
  tarball = join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(".tgz")),
  );
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("npm start prints labelled posts in a fresh clone", () => {
  expect(started).toMatch(/positive.*cinnamon bun/);
});

test("the tarball is at most 35 MB, and publint and attw find nothing", () => {
  expect(statSync(tarball).size).toBeLessThanOrEqual(35e6);
  expect(run(folder, tool("publint"), "run", tarball, "--strict")).toContain("All good");
  run(folder, tool("attw"), tarball, "--exclude-entrypoints", "bundled.senttwi", "deep.senttwi", "transformers");
  run(folder, tool("attw"), tarball, "--profile", "esm-only", "--entrypoints", "transformers");
});

const program = `
import { evaluate, type Example, load, type Prediction, train } from "senttwi";

const prediction: Prediction = (await load()).classify("what a wonderful day");
const examples: Example[] = ["late", "lost", "thanks", "lovely"].map((text, i) => ({ text, label: i < 2 ? "complaint" : "praise" }));
const mine = await train(examples);
await mine.save("mine.senttwi");
const accuracy: number = evaluate(await load("mine.senttwi"), examples).accuracy;
console.log(prediction.label, accuracy);
// @ts-expect-error: a text is a string, so the types are real.
export const wrong = () => mine.classify(1);
`;

test.each(["tarball", "git"])("the command and the library work with types, installed from a %s", (source) => {
  const project = join(folder, source);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(
    project,
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    source === "git" ? `git+${pathToFileURL(clone).href}` : tarball,
  );
  writeFileSync(join(project, "main.ts"), program);
  run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "main.ts");
  expect(run(project, process.execPath, "main.js")).toBe("positive 1\n");

  const senttwi = (...args) => run(project, join(project, "node_modules/.bin/senttwi"), ...args);
  const posts = join(project, "node_modules/senttwi/examples/posts.csv");
  expect(senttwi("classify", posts, "--jobs", "2").trim().split("\n")).toHaveLength(12);
  expect(senttwi("classify", posts, "--model", "deep", "--to", "csv")).toContain("emotion_anger");
  senttwi("report", posts, "--out", "report.html");
  expect(statSync(join(project, "report.html")).size).toBeGreaterThan(100_000);
});
