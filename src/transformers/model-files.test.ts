import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { mockHub } from "../../test/mock-hub.js";
import { externalData } from "./external-data.js";
import { gatherFiles } from "./model-files.js";
import { findSource } from "./source.js";

const gather = (options = {}, name = "hf:owner/name", check = () => {}) =>
  gatherFiles(findSource(name), { loader: "AutoModel", check }, options);
const versions = ({ folder, weights }) =>
  ["config.json", "tokenizer.json", ...weights].map((path) => JSON.parse(readFileSync(join(folder, path))).version);
const quantized = (version) => ({ "onnx/model_quantized.onnx": JSON.stringify({ version }) });
/** The entry of onnx.proto in which a tensor names its file. */
const location = (path) => `\n\blocation\x12${String.fromCharCode(path.length)}${path}`;

test("a branch that moves during a download does not change it", async () => {
  const hub = await mockHub();
  const commit = hub.push(1);
  hub.intercept = () => hub.requests.length === 3 && void hub.push(2);
  const files = await gather();
  expect([files.commit, versions(files)]).toEqual([commit, [1, 1, 1]]);
});

test("an interrupted download leaves no part of a file, and is not mixed with a later commit", async () => {
  const hub = await mockHub();
  const commit = hub.push(1);
  hub.intercept = ({ url }, response) => {
    if (!url.endsWith(`${commit}/onnx/model.onnx`)) return false;
    response.writeHead(200, { "content-length": 100 }).write("{", () => response.destroy());
    return true;
  };
  await expect(gather()).rejects.toThrow(/cannot be downloaded.*\nCheck the network/);
  const left = readdirSync(process.env.SENTTWI_CACHE, { recursive: true });
  expect(left.filter((path) => path.includes("model.onnx"))).toEqual([]);
  hub.push(2);
  expect(versions(await gather())).toEqual([2, 2, 2]);
});

test("a whole download needs no network again, and other bits come from its commit", async () => {
  const hub = await mockHub();
  hub.push(1, quantized(1));
  const first = await gather({ bits: 32 });
  hub.push(2, quantized(2));
  const second = await gather();
  expect([second.graph.bits, versions(second)]).toEqual([8, [1, 1, 1]]);
  hub.requests.length = 0;
  expect([await gather({ bits: 32 }), await gather()]).toEqual([first, second]);
  expect(hub.requests).toEqual([]);
});

test("a model that had no weights is looked up again, as is a file that the Hub failed to send", async () => {
  const hub = await mockHub();
  hub.push(1, { "onnx/model.onnx": undefined });
  await expect(gather()).rejects.toThrow(/no ONNX weights.*\n.*export\.py/);
  hub.push(2, quantized(2));
  hub.intercept = ({ url }, response) => url.includes("quantized") && response.writeHead(503).end();
  await expect(gather()).rejects.toThrow("answered 503");
  hub.intercept = () => false;
  expect((await gather()).graph.bits).toBe(8);
});

test("the token goes with every request to the Hub, and with none to its file store", async () => {
  const hub = await mockHub();
  hub.push(1);
  hub.token = "hf_invented";
  await expect(gather()).rejects.toThrow(/not found.*\n.*HF_TOKEN/);
  vi.stubEnv("HF_TOKEN", "hf_inv\nented");
  await expect(gather()).rejects.toThrow(/^HF_TOKEN has characters that no token has.\nCopy it again.$/);
  vi.stubEnv("HF_TOKEN", "hf_invented\n");
  expect(versions(await gather())).toEqual([1, 1, 1]);
  expect(hub.storeRequests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test("a revision is a tag, a pull request or a commit, and a renamed model is followed", async () => {
  const hub = await mockHub();
  const commit = hub.push(1, {}, "onnx");
  hub.push(2, {}, "refs/pr/7");
  hub.push(3);
  hub.intercept = ({ url }, response) =>
    url.includes("/old/") && response.writeHead(307, { location: url.replace("/old/", "/name/") }).end();
  const names = ["name@onnx", "name@refs/pr/7", `name@${commit}`, "name", "old"];
  const found = await Promise.all(names.map((name) => gather({}, `hf:owner/${name}`)));
  expect(found.map((files) => versions(files)[2])).toEqual([1, 2, 1, 3, 3]);
  for (const revision of ["v9", "9".repeat(40)]) {
    await expect(gather({}, `hf:owner/name@${revision}`)).rejects.toThrow("names no revision");
  }
});

test.each(["onnx/model_int8.onnx", "onnx/model_uint8.onnx"])("%s holds 8-bit weights", async (path) => {
  (await mockHub()).push(1, { [path]: "{}" });
  expect((await gather()).graph).toMatchObject({ path, bits: 8 });
});

test("the external data that a graph names is fetched, and nothing outside its folder", async () => {
  const hub = await mockHub();
  const graph = ["model.onnx_data", "parts/b.bin", "./model.onnx_data"].map(location).join("");
  hub.push(1, { "onnx/model.onnx": graph, "onnx/model.onnx_data": "a", "onnx/parts/b.bin": "b" });
  const { folder, weights } = await gather();
  expect(weights.map((path) => readFileSync(join(folder, path), "utf8"))).toEqual([graph, "a", "b"]);
  for (const [version, path] of ["../../x", "/x", "a\\..\\x", "missing"].entries()) {
    hub.push(version + 2, { "onnx/model.onnx": location(path) }, `v${version}`);
    const message = path === "missing" ? "has no onnx/missing" : "outside its own folder";
    await expect(gather({}, `hf:owner/name@v${version}`)).rejects.toThrow(message);
  }
});

test("a file's name is found wherever the graph is cut for reading", async () => {
  const path = join(scratchFolder(), "model.onnx");
  for (let before = 0; before < 22; before++) {
    writeFileSync(path, "x".repeat(2 ** 20 - before) + location("data.bin"));
    expect(await externalData(path, "m")).toEqual(["data.bin"]);
  }
});

test("the pooling is read from the folder that modules.json names", async () => {
  const hub = await mockHub();
  hub.push(1, {
    "modules.json": '[{"path": "pool", "type": "sentence_transformers.models.Pooling"}]',
    "pool/config.json": '{"pooling_mode_cls_token": true}',
  });
  hub.push(2, { "1_Pooling/config.json": '{"pooling_mode": "max"}' }, "unlisted");
  hub.push(3, {}, "none");
  const found = await Promise.all(["", "@unlisted", "@none"].map((revision) => gather({}, `owner/name${revision}`)));
  expect(found.map(({ pooling }) => pooling)).toEqual([["cls"], ["max"], ["mean"]]);
});

test("a model of the wrong kind is refused before its weights are fetched", async () => {
  const hub = await mockHub();
  hub.push(1);
  await expect(gather({}, "owner/name", () => JSON.parse("wrong"))).rejects.toThrow("JSON");
  expect(hub.storeRequests).toEqual([]);
});

test.each([
  ["a gated model", 403, { "x-error-code": "GatedRepo" }, "Accept its terms"],
  ["a login page", 200, {}, "names no commit"],
  ["a commit that is a path", 200, { "x-repo-commit": "../x" }, "names no commit"],
  ["endless redirects", 307, { location: "config.json" }, "names no commit"],
  ["a rate limit", 429, {}, "again later"],
])("%s gets its own message", async (_name, status, headers, message) => {
  (await mockHub()).intercept = (_request, response) => response.writeHead(status, headers).end();
  await expect(gather()).rejects.toThrow(message);
});

test.each([
  ["HF_HUB_OFFLINE", "1"],
  ["HF_ENDPOINT", "no address"],
])("with %s=%s nothing is asked for", async (variable, value) => {
  const hub = await mockHub();
  vi.stubEnv(variable, value);
  await expect(gather()).rejects.toThrow(variable);
  expect(hub.requests).toEqual([]);
});
