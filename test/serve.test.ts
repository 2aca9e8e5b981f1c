import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { limits, load } from "../src/index.js";
import { parseRequest } from "../src/server/request.js";
import { senttwi } from "./command.js";
import { startServer } from "./serving.js";

describe("a running server", () => {
  let server;
  beforeAll(async () => {
    server = await startServer(["--model", "bundled"]);
  });
  afterAll(() => server.child.kill());

  async function post(body, init = {}) {
    const response = await fetch(`${server.url}/classify`, { method: "POST", body, ...init });
    expect(response.headers.get("content-type")).toContain("application/json");
    return { status: response.status, ...(await response.json()) };
  }
  const classify = (body) => post(JSON.stringify(body));

  test("listens on loopback, and says that it is well", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const health = await (await fetch(`${server.url}/health`)).json();
    expect(health).toMatchObject({ status: "ok", labels: ["negative", "neutral", "positive"] });
  });

  test("gives the library's sentences, and the targets that a text names", async () => {
    const [model, text] = [await load(), "Lovely screen. The battery is awful."];
    const targets = ["battery", ["display", "screen"], "price"];
    expect((await classify({ texts: [text], sentences: true, targets })).results).toEqual([
      {
        ...model.classify(text),
        sentences: model.classifySentences(text),
        targets: { battery: model.classifyTarget(text, "battery"), display: model.classifyTarget(text, "screen") },
      },
    ]);
    for (const wrong of [[""], [[]], [3], "battery"]) {
      expect(await classify({ texts: [text], targets: wrong })).toMatchObject({
        status: 400,
        error: expect.stringContaining("target"),
      });
    }
    const many = Array.from({ length: 100 }, (_, index) => `t${index}`);
    expect((await classify({ texts: [text], targets: [...many, "x"] })).status).toBe(413);
    expect((await classify({ texts: ["a ".repeat(6000)], targets: many })).status).toBe(413);
  });

  test("gives the library's results and explanations for any texts", async () => {
    const model = await load();
    const texts = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("I love it", "so awful 😡")));
    const property = fc.asyncProperty(texts, fc.boolean(), async (texts, explain) => {
      const expected = texts.map((text) => (explain ? model.explain(text) : model.classify(text)));
      expect(await classify({ texts, explain })).toEqual({
        status: 200,
        results: JSON.parse(JSON.stringify(expected)),
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test.each([
    ["", "not JSON"],
    ['{"texts": ["a"', "not JSON"],
    [Buffer.from('{"texts": ["caf\xe9"]}', "latin1"), "UTF-8"],
    ["null", "not an object"],
    ['["a"]', "not an object"],
    ["{}", '"texts" must be an array'],
    ['{"text": "a"}', 'The field "text"'],
    ['{"texts": ["a"], "__proto__": {}}', 'The field "__proto__"'],
    ['{"texts": "a"}', '"texts" must be an array'],
    ['{"texts": ["a", null]}', "texts[1] is not a string"],
    ['{"texts": ["a"], "explain": "yes"}', "true or false"],
  ])("answers 400 to %s", async (body, message) => {
    expect(await post(body)).toEqual({ status: 400, error: expect.stringContaining(message) });
  });

  test.each([
    ["requestTexts", (size) => JSON.stringify({ texts: Array(size).fill("") })],
    ["postLength", (size) => JSON.stringify({ texts: [" ".repeat(size)] })],
    ["requestExplainedLength", (size) => JSON.stringify({ texts: ["a", " ".repeat(size - 1)], explain: true })],
    ["requestBytes", (size) => '{"texts": []}'.padEnd(size)],
  ])("answers 413 just past the limit %s, and goes on serving", async (name, bodyOf) => {
    expect(await post(bodyOf(limits[name] + 1))).toEqual({
      status: 413,
      error: expect.stringContaining(`limit of ${limits[name]}`),
    });
    expect((await post(bodyOf(limits[name]))).status).toBe(200);
  });

  test("answers 413 to a body of undeclared length", async () => {
    const body = new Blob([" ".repeat(limits.requestBytes + 1)]).stream();
    expect((await post(body, { duplex: "half" })).status).toBe(413);
  });

  test("goes on serving after a client leaves in the middle of a body", async () => {
    const socket = connect(server.port, "127.0.0.1").resume();
    socket.end('POST /classify HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{"texts"');
    await once(socket, "close");
    expect((await classify({ texts: ["fine"] })).status).toBe(200);
    expect(server.child.stderr.read()).toBeNull();
  });

  test("answers a wrong path or method in JSON", async () => {
    const wrongMethod = await fetch(`${server.url}/classify`);
    expect([wrongMethod.status, wrongMethod.headers.get("allow")]).toEqual([405, "POST"]);
    const wrongPath = await fetch(`${server.url}/nothing`);
    expect([wrongPath.status, (await wrongPath.json()).error]).toEqual([
      404,
      expect.stringContaining("POST /classify"),
    ]);
  });

  test("its answers fit its OpenAPI document", async () => {
    const text = await (await fetch(`${server.url}/openapi.json`)).text();
    const { paths, components } = JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"));
    const schemaOf = (status) => {
      const { schema } = paths["/classify"].post.responses[status].content["application/json"];
      return z.fromJSONSchema({ ...schema, $defs: components.schemas });
    };
    const answer = await classify({ ...components.schemas.Request.examples[0], explain: true });
    expect(schemaOf(200).safeParse(answer).error).toBeUndefined();
    expect(Object.keys(components.schemas.Result.properties)).toEqual(
      expect.arrayContaining(Object.keys(answer.results[0])),
    );
    expect(schemaOf(200).safeParse({ results: [{ ...answer.results[0], label: "other" }] }).success).toBe(false);
    expect(schemaOf(400).safeParse(await post("{")).error).toBeUndefined();
  });

  test("a second server on its port says so", () => {
    const { status, stderr } = senttwi(["serve", "--port", String(server.port)]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("the port is in use")]);
  });
});

test("a model with many labels takes fewer texts at a time", () => {
  const body = Buffer.from(JSON.stringify({ texts: Array(2001).fill("") }));
  expect(() => parseRequest(body, 500)).toThrow("limit of 2000");
});

test("an empty host is a wrong call, not every interface", () => {
  expect(senttwi(["serve", "--port", "0", "--host", ""], { timeout: 60_000 }).status).toBe(2);
});

test("on SIGTERM it finishes open requests, drops idle connections and takes no new ones", async () => {
  const { child, exited, url, port } = await startServer();
  onTestFinished(() => child.kill("SIGKILL"));
  const idle = connect(port, "127.0.0.1").resume();
  const idleClosed = once(idle, "close");
  const unread = request(`${url}/classify`, { method: "POST" });
  unread.end(JSON.stringify({ texts: Array(limits.requestTexts).fill("a"), explain: true }));
  const [unreadResponse] = await once(unread, "response");
  const halfSent = request(`${url}/classify`, { method: "POST", headers: { expect: "100-continue" } });
  halfSent.write('{"texts": ["I love');
  await once(halfSent, "continue");

  child.kill("SIGTERM");
  await once(child.stderr, "data");
  await idleClosed;
  await expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toThrow("ECONNREFUSED");
  const [response] = await once(halfSent.end(' it"]}'), "response");
  expect(response.headers.connection).toBe("close");
  expect(await json(response)).toMatchObject({ results: [{ label: "positive" }] });
  expect((await json(unreadResponse)).results).toHaveLength(limits.requestTexts);
  expect(await exited).toEqual([0, null]);
});
