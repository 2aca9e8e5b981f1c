import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { limits } from "../limits.js";
import { createApp } from "./app.js";
import { listen } from "./listen.js";
import { parseRequest } from "./request.js";
import { Uploads, uploadBounds } from "./uploads.js";

const prediction = { label: "a", scores: { a: 1, b: 0 }, coverage: 1 };
const quickModel = { labels: ["a", "b"], classifyAsync: async (inputs) => Array.from(inputs, () => prediction) };

async function start(bounds = {}, model = quickModel) {
  const faults = [];
  const app = await createApp(model, "m", (error) => faults.push(error), new Uploads({ ...uploadBounds, ...bounds }));
  const server = await listen(app, "127.0.0.1", 0);
  onTestFinished(async () => {
    await server.stop(0);
    expect(faults).toEqual([]);
  });
  const post = (body, init = {}) => fetch(`${server.url}/classify`, { method: "POST", body, ...init });
  /** Sends the headers of a request by hand. */
  const open = (length, path = "/classify") => {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    onTestFinished(() => socket.destroy());
    socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${length}\r\n\r\n`);
    return socket;
  };
  return { post, open };
}

const padded = (size) => '{"texts": ["a"]}'.padEnd(size);
const send = (socket, bytes) =>
  new Promise((resolve, reject) => socket.write(bytes, (error) => (error ? reject(error) : resolve())));

test("a body that stalls gets 408, its connection is closed, and its room goes to the next", async () => {
  const { post, open } = await start({ silenceMilliseconds: 1000, roomBytes: 300_000 });
  const stalled = open(300_000);
  await send(stalled, padded(1000));
  const next = post(padded(300_000));
  expect(await text(stalled)).toMatch(/^HTTP\/1.1 408.*stalled/s);
  expect((await next).status).toBe(200);
});

test("while stalled uploads fill the room, small requests pass and large ones get 503", async () => {
  const { post, open } = await start({ roomBytes: 300_000, waitMilliseconds: 50, silenceMilliseconds: 100_000 });
  const stalled = open(300_000);
  await send(stalled, padded(1000));
  expect((await post(padded(60_000))).status).toBe(200);
  const refused = await post(padded(100_000));
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
  expect((await post(new Blob([padded(100_000)]).stream(), { duplex: "half" })).status).toBe(503);
  stalled.destroy();
  await expect.poll(async () => (await post(padded(300_000))).status, { timeout: 30_000 }).toBe(200);
});

test("more large requests than there is room for are all answered in turn", async () => {
  const { post } = await start({ roomBytes: 500_000 });
  const responses = await Promise.all(Array.from({ length: 12 }, () => post(padded(200_000))));
  expect(responses.map(({ status }) => status)).toEqual(Array(12).fill(200));
});

test.each([
  ["/classify", 413],
  ["/nothing", 404],
])("a client that reads only after sending a huge body to %s gets its %i", async (path, status) => {
  const { open } = await start();
  const body = Buffer.alloc(4 * limits.requestBytes, " ");
  const socket = open(body.length, path);
  await send(socket, body);
  expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status}.*"error"`, "s"));
});

test("a huge body is refused before any of it is sent", async () => {
  const [answer] = await once((await start()).open(10 ** 12), "data");
  expect(String(answer)).toMatch(/^HTTP\/1.1 413/);
});

test.each([
  ["nested past the limit", "[".repeat(4e6)],
  ["nested past the limit", `{"texts":${'{"a":'.repeat(1e6)}`],
  ["values are past the limit", `{"texts":[${"[[[{}]]],".repeat(5e5)}0]}`],
  ["values are past the limit", `{"texts":[${"0,".repeat(2e6)}0]}`],
])("a body that is %s is never parsed", (message, body) => {
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  expect(() => parseRequest(Buffer.from(body), 2)).toThrow(message);
  expect(parse).not.toHaveBeenCalled();
});

test("brackets, quotes and backslashes inside texts count for nothing", () => {
  const piece = fc.constantFrom("[".repeat(101), "{".repeat(101), '"', "\\", ",", "é");
  const property = fc.property(fc.array(fc.string({ unit: piece })), (texts) => {
    expect(parseRequest(Buffer.from(JSON.stringify({ texts })), 2).texts).toEqual(texts);
  });
  fc.assert(property, { seed: 1 });
});

test("one long explanation gives way to other requests, and ends when its client leaves", async () => {
  let calls = 0;
  const classifyAsync = (inputs) => {
    calls++;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 12);
    return quickModel.classifyAsync(inputs);
  };
  const { post } = await start({}, { ...quickModel, classifyAsync });
  const client = new AbortController();
  const body = JSON.stringify({ texts: ["a ".repeat(limits.requestExplainedLength / 2)], explain: true });
  const long = post(body, { signal: client.signal });
  await expect.poll(() => calls, { interval: 1 }).toBeGreaterThan(0);
  expect((await post(padded(0))).status).toBe(200);
  client.abort();
  await expect(long).rejects.toThrow("aborted");
  await post(padded(0));
  const before = calls;
  await post(padded(0));
  expect(calls).toBe(before + 1);
});
