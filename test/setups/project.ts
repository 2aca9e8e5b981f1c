import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { root } from "../command.js";

/** Where scripts/setups-env.sh has installed the tarball and the tools. */
const installed = join(root, ".setups");

export const tool = (name) => join(installed, "node_modules/.bin", name);

export const env = {
  ...process.env,
  NODE_ENV: undefined,
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  DENO_NO_UPDATE_CHECK: "1",
};

/** A user's folder with these files, and no configuration. */
export function project(files) {
  const folder = mkdtempSync(join(installed, "project-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [file, text] of Object.entries({ "package.json": "{}", ...files })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** All that a program prints. It must succeed. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(status, error?.message ?? stdout + stderr).toBe(0);
  return stdout + stderr;
}

export const imports = 'import { load, train } from "senttwi"; import { classify } from "senttwi/english";';
export const requires = 'const { load, train } = require("senttwi"), { classify } = require("senttwi/english");';

/** A function that classifies at once, loads, trains, and loads what it trained. It gives `answer`. */
export const work = `
  async function work() {
    const atOnce = classify("what a wonderful day &hearts;");
    const loaded = (await load()).classify("this is awful");
    const texts = ["late", "lost", "thanks", "lovely"];
    const trained = await train(texts.map((text, i) => ({ text, label: i < 2 ? "complaint" : "praise" })));
    const own = await load(new Blob([trained.toBytes()]));
    return [atOnce.label, loaded.label, own.classify("lost").label].join(" ");
  }`;
export const answer = "positive negative complaint";
