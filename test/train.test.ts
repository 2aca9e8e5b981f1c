import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, scratchFolder, senttwi } from "./command.js";

const tickets = "examples/tickets.csv";

test("a trained model classifies, continues and shows its card, with no resources", () => {
  const folder = scratchFolder();
  const [first, second] = ["first", "second"].map((name) => join(folder, name));
  const env = { SENTTWI_RESOURCES: folder, SENTTWI_CACHE: folder };
  expect(JSON.parse(senttwi(["train", tickets, "--out", first, "--json"], { env }).stdout)).toEqual({
    count: 150,
    labels: ["complaint", "praise", "question"],
    seconds: { read: expect.any(Number), features: expect.any(Number), fit: expect.any(Number) },
  });
  const continued = senttwi(["train", "--model", first, "--prioritize", "complaint", "--out", second], {
    input: readFileSync(tickets),
    env,
  });
  expect(continued).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("recall before") });
  expect(JSON.parse(senttwi(["classify", "--model", second, "--text", "Where can I see my bill?"]).stdout).label).toBe(
    "question",
  );
  expect(senttwi(["info", second]).stdout).toMatch(/complaint +24/);
});

test("--words takes pairs and files", () => {
  const file = join(scratchFolder(), "words.csv");
  writeFileSync(file, "word;polarity\nzorblat;negative\n");
  const { stdout } = senttwi([
    "classify",
    "--words",
    "sick=positive",
    "--words",
    file,
    "--text",
    "I feel sick",
    "--text",
    "so zorblat",
  ]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).label),
  ).toEqual(["positive", "negative"]);
});

test.each([
  [["missing.csv"], 1, "missing.csv"],
  [[tickets, "--config", "nope"], 2, "Choose one of"],
  [[tickets, "--config", "nope.json"], 2, "nope.json: there is no such file"],
  [[tickets, "--set", "learner.C"], 2, "is not path=value"],
  [[tickets, "--recall", "90"], 2, "between 0 and 1"],
  [[tickets, "--frobnicate"], 2, "unknown option"],
  [[tickets, "--model", tickets], 1, "not a senttwi model file"],
  [[tickets, "--words", "sick"], 2, "neither word=polarity"],
])("train %j fails, and leaves --out as it was", (args, status, message) => {
  const out = join(scratchFolder(), "model");
  writeFileSync(out, "before");
  const result = senttwi(["train", ...args, "--out", out]);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
  expect(readFileSync(out, "utf8")).toBe("before");
});

test("an --out that is an input, or that cannot be written, is refused before any reading", () => {
  const input = join(scratchFolder(), "posts.csv");
  copyFileSync(tickets, input);
  expect(senttwi(["train", input, "--out", input]).status).toBe(2);
  expect(readFileSync(input)).toEqual(readFileSync(tickets));
  expect(senttwi(["train", "missing.csv", "--out", `${input}.d/model`]).stderr).toContain(`${input}.d/model`);
});

test.skipIf(!existsSync("/dev/full"))("a full disk is reported", () => {
  expect(senttwi(["train", tickets, "--out", "/dev/full"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("/dev/full"),
  });
});

test.each(["SIGKILL", "SIGINT"])("%s during training leaves the old model and nothing else", async (signal) => {
  const folder = scratchFolder();
  const out = join(folder, "model");
  writeFileSync(out, "before");
  const endless = ["--config", "logistic", "--set", 'learner={"type":"bagging","estimators":10000}'];
  const child = spawn(process.execPath, [cli, "train", ...endless, "--out", out]);
  // More than a pipe holds, so the write ends only once the command is reading.
  const [header, ...rows] = readFileSync(tickets, "utf8").trimEnd().split("\n");
  await new Promise((resolve) => child.stdin.end(`${header}\n${`${rows.join("\n")}\n`.repeat(100)}`, resolve));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect([readdirSync(folder), readFileSync(out, "utf8")]).toEqual([["model"], "before"]);
});
