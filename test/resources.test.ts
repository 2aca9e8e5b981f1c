import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { fetchSource, statusOf } from "../src/resources/fetch.js";
import { cli, scratchFolder, senttwi } from "./command.js";
import { inventedResources } from "./invented-resources.js";

async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

// From sha256sum, and from git hash-object for "hello world\n".
const source = {
  file: "lexicons/hello.tsv",
  bytes: 6,
  sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03",
};
const twoCopies = { ...source, gitBlob: "3b18e512dba79e4c8300dd08aeb37f8e728b8dad" };

function cutShort(_request, response) {
  response.writeHead(200, { "content-length": 6 }).write("hel", () => response.destroy());
}

describe("a download", () => {
  test.each([
    [source, "hello\n"],
    [twoCopies, "hello\n"],
    [twoCopies, "hello world\n"],
  ])("is kept if a hash fits", async (pinned, content) => {
    const folder = scratchFolder();
    await fetchSource(pinned, (await serve((_, response) => response.end(content))).url, folder);
    expect([readFileSync(join(folder, source.file), "utf8"), await statusOf(pinned, folder)]).toEqual([
      content,
      "present",
    ]);
  });

  test.each([
    ["do not have its hash", (_, response) => response.end("jello\n")],
    ["more than this file has", (_, response) => response.write("hello world, and on and on")],
    ["the server answered 404", (_, response) => response.writeHead(404).end()],
    ["Run the command again", cutShort],
  ])("leaves nothing: %s", async (message, answer) => {
    const folder = scratchFolder();
    await expect(fetchSource(twoCopies, (await serve(answer)).url, folder)).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("senttwi resources", () => {
  const startFetch = (url) =>
    spawn(process.execPath, [cli, "resources", "fetch", "lexicons/afinn-165", "--mirror", url]);

  test("list shows each file's status and licence", () => {
    inventedResources();
    const { stdout } = senttwi(["resources", "list", "lexicons", "--use", "research"]);
    expect(stdout).toMatch(/^lexicons\/sentistrength.tsv +68 +differs +research +research only$/m);
    expect(stdout).toMatch(/^lexicons\/mpqa.tsv.gz +27 +missing/m);
    expect(stdout).not.toContain("afinn");
  });

  test("a wrong download leaves the old file as it was", async () => {
    const path = join(inventedResources().folder, "lexicons/afinn-165.tsv");
    const before = readFileSync(path);
    const child = startFetch((await serve((_, response) => response.end("<html>Sign in</html>"))).url);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([status, stderr, readFileSync(path)]).toEqual([1, expect.stringContaining("do not have its hash"), before]);
  });

  test.each(["SIGKILL", "SIGINT"])("%s during a download leaves nothing", async (signal) => {
    const { folder } = inventedResources({});
    const { url } = await serve((_, response) =>
      response.write("abandon\t-2\n", () => setTimeout(() => child.kill(signal), 100)),
    );
    const child = startFetch(url);
    expect((await once(child, "exit"))[1]).toBe(signal);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("an unknown name is a wrong call", () => {
    expect(senttwi(["resources", "list", "vader"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("lexicons/vader"),
    });
  });
});
