// `senttwi serve` on loopback. Each connection sends one request after another.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { sum } from "../../src/math/vector.js";
import { trainedFile, tweets } from "./inputs.js";
import { type Part, quantile } from "./part.js";

const memorySamples = 6;

async function usageOf(server: ChildProcess): Promise<{ bytes: number; cpuSeconds: number }> {
  server.send("usage");
  return (await once(server, "message"))[0];
}

let sent = 0;

/** Every post has a word of its own, so that a cache without a bound would show. */
async function ask(url: string, agent: Agent, count: number): Promise<void> {
  const texts = Array.from({ length: count }, () => `${tweets[sent % tweets.length]} x${(sent++).toString(36)}`);
  const asked = request(url, { method: "POST", agent, timeout: 30_000 }).end(JSON.stringify({ texts }));
  asked.on("timeout", () => asked.destroy(new Error("no answer")));
  const [response] = (await once(asked, "response")) as [IncomingMessage];
  const { results } = (await json(response)) as { results: { label: string }[] };
  if (response.statusCode !== 200 || typeof results[0].label !== "string") throw new Error("a wrong answer");
}

/** `sizes` has the posts in each connection's requests. The latencies and the rates are of the requests with one post. */
async function measure(model: string | undefined, sizes: readonly number[], warmUpSeconds: number, seconds: number) {
  const [script, ...args] = model
    ? ["../../dist/cli.js", "serve", "--model", model, "--port", "0"]
    : ["bare-server.mjs"];
  const server = fork(new URL(script, import.meta.url), args, {
    execArgv: ["--import", new URL("probe.mjs", import.meta.url).href],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const url = `${/http:\S+/.exec(String(await once(server.stdout as Readable, "data")))?.[0]}/classify`;
  const agent = new Agent({ keepAlive: true });
  // The first request starts the deep model's thread.
  await ask(url, agent, 1);
  const state = { errors: 0, isOver: false, latencies: [] as number[] };
  const clients = sizes.map(async (size) => {
    while (!state.isOver) {
      const start = performance.now();
      await ask(url, agent, size).then(
        () => size === 1 && state.latencies.push(performance.now() - start),
        () => state.errors++,
      );
    }
  });
  await setTimeout(1000 * warmUpSeconds);
  const usage = [await usageOf(server)];
  state.latencies = [];
  while (usage.length <= memorySamples) {
    await setTimeout((1000 * seconds) / memorySamples);
    usage.push(await usageOf(server));
  }
  const { errors, latencies } = state;
  const peakOf = (first: number): number =>
    Math.max(...usage.slice(first, first + memorySamples / 2).map(({ bytes }) => bytes));
  const measured = {
    errors,
    cpuSeconds: (usage[memorySamples].cpuSeconds - usage[0].cpuSeconds) / latencies.length,
    perSecond: latencies.length / seconds,
    latency: quantile(latencies, 0.95),
    growth: peakOf(1 + memorySamples / 2) / peakOf(1),
  };
  state.isOver = true;
  server.kill("SIGKILL");
  await Promise.all(clients);
  agent.destroy();
  return measured;
}

export const part: Part = async function* (sized) {
  const crowd = Array<number>(200).fill(1);
  const runs = {
    bare: await measure(undefined, crowd, 1, sized(4)),
    bundled: await measure("bundled", crowd, sized(5), sized(30)),
    trained: await measure(trainedFile, crowd, sized(2), sized(4)),
    alone: await measure("deep", [1], 2, sized(3)),
    crowded: await measure("deep", crowd.slice(0, 32), 2, sized(5)),
    besideSlow: await measure("deep", [1, 1000, 1000], 2, sized(5)),
  };
  const { bare, bundled, trained, alone, crowded, besideSlow } = runs;
  const unit = "times the CPU time of a bare `node:http` handler";
  yield { what: "200 connections, one post a request", value: bundled.cpuSeconds / bare.cpuSeconds, unit };
  yield {
    what: "the same, in the second half of the time",
    value: bundled.growth,
    unit: "times the memory",
    most: 1.15,
  };
  yield { what: "the same with a trained model", value: trained.cpuSeconds / bare.cpuSeconds, unit };
  yield {
    what: "the deep model, 32 connections",
    value: crowded.perSecond / alone.perSecond,
    unit: "times the speed of one",
  };
  yield { what: "the deep model, one post, at the 95th percentile", value: alone.latency, unit: "ms" };
  yield { what: "the same beside two requests of 1,000 posts", value: besideSlow.latency, unit: "ms" };
  yield {
    what: "all these requests",
    value: sum(Object.values(runs).map(({ errors }) => errors)),
    unit: "errors",
    most: 0,
  };
};
