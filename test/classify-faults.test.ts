import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cli, scratchFolder, senttwi } from "./command.js";
import { scratchFile } from "./files.js";

const posts = "what a lovely day\n".repeat(5000);

/** Runs a shell script in which `senttwi` is the built command. */
function shell(script, cwd) {
  const env = { ...process.env, NODE: process.execPath, CLI: cli };
  return spawnSync("sh", ["-c", `senttwi() { "$NODE" "$CLI" "$@"; }; ${script}`], { cwd, env, encoding: "utf8" });
}

function expectUntouched(out) {
  expect(readFileSync(out, "utf8")).toBe("old");
  expect(readdirSync(dirname(out))).toEqual(["out.jsonl"]);
}

/** A run that has written some results, and waits for more posts. */
async function halfway(out) {
  const child = spawn(process.execPath, [cli, "classify", "--from", "jsonl", "--out", out]);
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.write('{"text":"first"}\n');
  const isWritten = (name) => name.endsWith(".partial") && statSync(join(dirname(out), name)).size > 0;
  await vi.waitUntil(() => readdirSync(dirname(out)).some(isWritten), { timeout: 60_000 });
  return child;
}

test.each(["SIGINT", "SIGTERM"])("%s leaves --out as it was, and no temporary file", async (signal) => {
  const out = scratchFile("out.jsonl", "old");
  const child = await halfway(out);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expectUntouched(out);
});

test("a kill leaves --out as it was", async () => {
  const out = scratchFile("out.jsonl", "old");
  const child = await halfway(out);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(readFileSync(out, "utf8")).toBe("old");
});

test("a broken record ends the run, though the stream is still open", async () => {
  const out = scratchFile("out.jsonl", "old");
  const child = await halfway(out);
  child.stdin.write('{"text":\n');
  expect(await once(child, "exit")).toEqual([1, null]);
  expectUntouched(out);
});

test("a file that cannot grow is an error, and leaves --out as it was", () => {
  const out = scratchFile("out.jsonl", "old");
  const run = shell(`ulimit -f 100; senttwi classify ${scratchFile("p.txt", posts)} --out out.jsonl`, dirname(out));
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("out.jsonl cannot be written") });
  expectUntouched(out);
});

test.runIf(existsSync("/dev/full"))("a full disk is an error, and a device stays a device", () => {
  expect(shell("senttwi classify --text a --out /dev/full")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the disk is full"),
  });
  expect(shell("senttwi classify --text a > /dev/full").status).toBe(1);
  expect(statSync("/dev/full").isCharacterDevice()).toBe(true);
});

test("a named pipe can be the input and the output", () => {
  const script = "mkfifo in out; echo hello > in & senttwi classify in --out out & cat out; wait; test -p out";
  expect(shell(script, scratchFolder())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"text":"hello"'),
  });
});

test("| head ends quietly", () => {
  const { stdout, stderr } = shell("{ yes good | senttwi classify; echo $? >&2; } | head -n 1");
  expect([JSON.parse(stdout).text, stderr]).toEqual(["good", expect.stringMatching(/^Reading .*\n0\n$/)]);
});

test.each([
  ["ends", "process.exit(3)"],
  ["runs out of memory", "for (const all = []; ; ) all.push(Array(1e4).fill(0.5))"],
])("a worker that %s fails the run", (_, death) => {
  const saboteur = scratchFile(
    "die.cjs",
    `const { isMainThread } = require("node:worker_threads");
    const { write } = Buffer.prototype;
    if (!isMainThread) Buffer.prototype.write = function (text, ...rest) {
      if (text.includes("fatal 💀")) ${death};
      return write.call(this, text, ...rest);
    };`,
  );
  const out = scratchFile("out.jsonl", "old");
  const run = senttwi(["classify", scratchFile("p.txt", `fatal 💀\n${posts}`), "--jobs", "2", "--out", out], {
    env: { NODE_OPTIONS: `--require ${saboteur} --max-old-space-size=150` },
    timeout: 60_000,
  });
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Reading .*\n(?:[\w ]+: \d+\n)*senttwi: A worker thread died.*\n.*--jobs.\n$/),
  });
  expectUntouched(out);
});

test("an --out that is an input by another path is refused", () => {
  const input = scratchFile("posts.csv", "text\nfine\n");
  const folder = dirname(input);
  symlinkSync(input, join(folder, "soft.csv"));
  linkSync(input, join(folder, "hard.csv"));
  for (const call of [
    "posts.csv --out soft.csv",
    "posts.csv --out hard.csv",
    "--out ./posts.csv < posts.csv",
    "posts.csv >> posts.csv",
  ]) {
    expect(shell(`senttwi classify ${call}`, folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would overwrite"),
    });
  }
  expect(readFileSync(input, "utf8")).toBe("text\nfine\n");
});
