import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "./command.js";

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A Hugging Face Hub on the loopback address, which has the model owner/name, with an empty cache. As the real one,
 * it redirects to a file store for weights. `intercept` may answer a request in its place, and then returns true.
 */
export async function mockHub() {
  const hub = { commits: {}, refs: {}, requests: [], storeRequests: [], token: "", intercept: () => false };
  const store = await serve((request, response) => {
    hub.storeRequests.push(request);
    const [, commit, ...path] = request.url.split("/");
    response.end(hub.commits[commit][path.join("/")]);
  });
  const url = await serve((request, response) => {
    hub.requests.push(request);
    if (hub.intercept(request, response)) return;
    const refuse = (status, code) => response.writeHead(status, { "x-error-code": code }).end();
    const [, revision, path] = /^\/hub\/owner\/name\/resolve\/([^/]+)\/(.+)$/.exec(request.url) ?? [];
    if (!path || (hub.token && request.headers.authorization !== `Bearer ${hub.token}`)) {
      return refuse(401, "RepoNotFound");
    }
    const commit = hub.refs[decodeURIComponent(revision)] ?? revision;
    if (!hub.commits[commit]) return refuse(404, "RevisionNotFound");
    if (hub.commits[commit][path] === undefined) return refuse(404, "EntryNotFound");
    response.setHeader("x-repo-commit", commit);
    if (path.endsWith(".json")) return response.end(hub.commits[commit][path]);
    return response.writeHead(302, { location: `${store}/${commit}/${path}` }).end();
  });
  for (const name of ["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "HF_ACCESS_TOKEN", "HF_HUB_OFFLINE"]) vi.stubEnv(name, "");
  vi.stubEnv("HF_ENDPOINT", `${url}/hub/`);
  vi.stubEnv("SENTTWI_CACHE", scratchFolder());
  onTestFinished(() => vi.unstubAllEnvs());

  /** Commits a model whose every file names its `version`, a digit, with `files` added. */
  function push(version, files = {}, ref = "main") {
    const commit = String(version).repeat(40);
    const names = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"];
    hub.commits[commit] = { ...Object.fromEntries(names.map((name) => [name, JSON.stringify({ version })])), ...files };
    hub.refs[ref] = commit;
    return commit;
  }
  return Object.assign(hub, { push });
}
