// `senttwi serve` beside a bare handler: 200 connections on loopback, each sending one post after another.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { print, table } from "../src/cli/terminal/terminal.js";

const connections = 200;
const warmUpSeconds = 5;
const seconds = 30;
const memorySamples = 6;
/** Memory is flat if the second half's peak is within this factor of the first half's. */
const flatGrowth = 1.15;

const posts = [
  "@metro the 8:05 is cancelled again and nobody at the station can tell us why, third time this week 😡",
  "Best cinnamon bun I have had in years, and the coffee was not bad either #HappyMonday",
  "Version 4.2 comes out on Thursday, the notes are at https://example.com/notes for anyone who asked",
];

async function usageOf(server: ChildProcess): Promise<{ bytes: number; cpuSeconds: number }> {
  server.send("usage");
  return (await once(server, "message"))[0];
}

/** Every post has a word of its own, so that a cache without a bound would show. */
async function ask(url: string, agent: Agent, number: number): Promise<void> {
  const body = JSON.stringify({ texts: [`${posts[number % posts.length]} x${number.toString(36)}`] });
  const sent = request(url, { method: "POST", agent, timeout: 10_000 }).end(body);
  sent.on("timeout", () => sent.destroy(new Error("no answer")));
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const { results } = (await json(response)) as { results: { label: string }[] };
  if (response.statusCode !== 200 || typeof results[0].label !== "string") throw new Error("a wrong answer");
}

async function measure(name: string, script: string, args: readonly string[]) {
  const server = fork(new URL(script, import.meta.url), args, {
    execArgv: ["--import", new URL("server/probe.mjs", import.meta.url).href],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const url = `${/http:\S+/.exec(String(await once(server.stdout as Readable, "data")))?.[0]}/classify`;
  const agent = new Agent({ keepAlive: true, maxSockets: connections });
  const state = { sent: 0, errors: 0, isOver: false, latencies: [] as number[] };
  const clients = Array.from({ length: connections }, async () => {
    while (!state.isOver) {
      const start = performance.now();
      await ask(url, agent, state.sent++).then(
        () => state.latencies.push(performance.now() - start),
        () => state.errors++,
      );
    }
  });
  await setTimeout(1000 * warmUpSeconds);
  const usage = [await usageOf(server)];
  state.latencies = [];
  const start = performance.now();
  while (usage.length <= memorySamples) {
    await setTimeout((1000 * seconds) / memorySamples);
    usage.push(await usageOf(server));
  }
  const elapsed = (performance.now() - start) / 1000;
  const latencies = Float64Array.from(state.latencies).sort();
  state.isOver = true;
  await Promise.all(clients);
  agent.destroy();
  server.kill();
  return {
    name,
    errors: state.errors,
    perSecond: latencies.length / elapsed,
    perCpuSecond: latencies.length / (usage[memorySamples].cpuSeconds - usage[0].cpuSeconds),
    median: latencies[Math.floor(latencies.length * 0.5)],
    percentile99: latencies[Math.floor(latencies.length * 0.99)],
    megabytes: usage.slice(1).map(({ bytes }) => Math.round(bytes / 1e6)),
  };
}

const bare = await measure("bare node:http", "server/bare.mjs", []);
const ours = await measure("senttwi serve", "../dist/cli.js", ["serve", "--model", "bundled", "--port", "0"]);
print(`${connections} connections for ${seconds} s, after ${warmUpSeconds} s to warm up; one post a request\n`);
print(
  table([
    ["server", "errors", "requests/s", "per CPU s", "median ms", "99th ms", `MB every ${seconds / memorySamples} s`],
    ...[bare, ours].map((run) => [
      run.name,
      ...[run.errors, run.perSecond, run.perCpuSecond].map((value) => value.toFixed(0)),
      ...[run.median, run.percentile99].map((value) => value.toFixed(1)),
      run.megabytes.join(" "),
    ]),
  ]),
);
const half = memorySamples / 2;
const growth = Math.max(...ours.megabytes.slice(half)) / Math.max(...ours.megabytes.slice(0, half));
print(`\nThroughput is ${(ours.perSecond / bare.perSecond).toFixed(2)} times the bare handler's.`);
print(`Peak memory in the second half is ${growth.toFixed(2)} times the first half's.`);
if (ours.errors > 0 || growth > flatGrowth) process.exitCode = 1;
