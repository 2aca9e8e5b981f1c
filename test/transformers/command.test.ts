import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { cli, root, scratchFolder, senttwi } from "../command.js";
import { classifier, encoder, offline, variant, withFetch } from "./models.js";

const rows = [
  ["What a lovely day", "positive"],
  ["The worst meal that I have had in a very long time", "negative"],
  ["Awful", "negative"],
  ["I am delighted with it", "positive"],
];

function labelled() {
  const path = join(scratchFolder(), "labelled.csv");
  writeFileSync(path, ["text,label", ...rows.map((row) => row.join(","))].join("\n"));
  return path;
}

function succeed(args, options) {
  const { status, stdout, stderr } = senttwi(args, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

const records = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("classify, evaluate, compare, report and info take a folder, with no network", () => {
  const file = labelled();
  const run = (...args) => succeed([...args, "--model", classifier], { env: offline });
  expect(records(run("classify", file, "--jobs", "2")).map(({ text, label }) => [text, label])).toEqual(rows);
  expect(JSON.parse(run("evaluate", file, "--json")).accuracy).toBe(1);
  expect(JSON.parse(run("compare", file, "--json")).measures.accuracy.second).toBe(1);
  expect(run("report", file, "--out", "-")).toContain("sst-2");
  expect(succeed(["info", classifier])).toMatch(/revision +sha256:[\da-f]{64}\nweights +8 bits/);
});

test("serve answers with a transformer", async () => {
  const server = spawn(process.execPath, [cli, "serve", "--port", "0", "--model", classifier]);
  onTestFinished(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const body = JSON.stringify({ texts: rows.map(([text]) => text) });
  const response = await fetch(new URL("classify", /http\S+/.exec(line)[0]), { method: "POST", body });
  expect((await response.json()).results.map(({ label }) => label)).toEqual(rows.map(([, label]) => label));
});

test("a killed distil goes on where it was, and its student can fall back on the teacher", async () => {
  const folder = scratchFolder();
  const [posts, out] = [join(folder, "posts.jsonl"), join(folder, "mine.senttwi")];
  // One long word is one unknown token: many characters, and so several batches, for little work.
  const texts = Array.from({ length: 400 }, (_, row) => `${rows[row % 4][0]} ${row} ${"xy".repeat(150)}`);
  writeFileSync(posts, texts.map((text) => JSON.stringify({ text })).join("\n"));
  const args = ["distil", posts, "--teacher", classifier, "--out", out, "--json"];
  const killed = spawn(process.execPath, [cli, ...args]);
  const isSaved = (name) => name.includes(".scores-") && statSync(join(folder, name)).size > 0;
  await vi.waitUntil(() => readdirSync(folder).some(isSaved), { timeout: 100_000, interval: 10 });
  killed.kill("SIGKILL");
  await once(killed, "exit");

  const { reused, agreement, scoresFile } = JSON.parse(succeed(args));
  expect(reused).toBeGreaterThan(50);
  expect(records(readFileSync(scoresFile, "utf8")).map(({ text }) => text)).toEqual(texts);
  expect(agreement).toBeGreaterThan(0.9);
  const answers = records(succeed(["classify", labelled(), "--model", out, "--fallback", classifier, "--below", "1"]));
  expect(answers.map(({ model }) => model)).toEqual(rows.map(() => "sst-2"));
});

test("an encoder is downloaded once, and a model file made from it needs neither that copy nor a network", () => {
  const [file, out] = [join(root, "examples/tickets.csv"), join(scratchFolder(), "tickets.senttwi")];
  const args = ["train", file, "--base", `hf:${encoder}`, "--out", out];
  succeed(args);
  const first = readFileSync(out);
  succeed([...args, "--jobs", "1"], { env: offline });
  expect(first.equals(readFileSync(out))).toBe(true);
  const env = { ...offline, SENTTWI_CACHE: scratchFolder() };
  expect(JSON.parse(succeed(["evaluate", file, "--model", out, "--json"], { env })).accuracy).toBeGreaterThan(0.9);
  expect(succeed(["info", out], { env })).toMatch(/model +hf:Xenova\/all-MiniLM-L6-v2\nrevision +[\da-f]{40}/);
});

const weights = ["onnx/model.onnx", "onnx/model_quantized.onnx"];
const notFound = withFetch('return new Response("", { status: 404 });');

function damaged() {
  const folder = variant({}, weights);
  writeFileSync(join(folder, weights[1]), "version https://git-lfs.github.com/spec/v1\n");
  return folder;
}

test.each([
  ["a wrong name", () => ["--model", "hf:owner/name"], notFound, /was not found.*\nCheck the name/],
  ["no network", () => ["--model", "hf:owner/name"], offline, /cannot be downloaded.*ENOTFOUND.*\nCheck the network/],
  ["an empty folder", () => ["--model", scratchFolder()], offline, /no config\.json.*\n.*export\.py/],
  ["no weights", () => ["--model", variant({}, weights)], offline, /no ONNX weights.*\n.*export\.py/],
  ["damaged weights", () => ["--model", damaged()], offline, /cannot be opened.*\n.*export\.py/],
  ["no tokenizer", () => ["--model", variant({}, ["tokenizer.json"])], offline, /no tokenizer\.json/],
  [
    "an encoder",
    () => ["--model", variant({ architectures: ["BertModel"] })],
    offline,
    /not a text classifier.*\n.*--base/,
  ],
  ["unnamed labels", () => ["--model", variant({ id2label: undefined })], offline, /"LABEL_0".*\n.*--model-labels/],
  [
    "more labels than outputs",
    () => ["--model", variant({ id2label: ["a", "b", "c"] })],
    offline,
    /3 labels.*2 outputs/,
  ],
  ["a fallback with other labels", () => ["--fallback", classifier], offline, /has the labels.*\n.*same labels/],
])("%s gets a message that says what to do", (_name, args, env, message) => {
  const { status, stdout, stderr } = senttwi(["classify", "--text", "fine", ...args()], { env });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n").length).toBeLessThan(3);
  expect([status > 0, stdout]).toEqual([true, ""]);
});
