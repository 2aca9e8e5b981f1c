import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { cli, root, senttwi } from "./command.js";
import { inventedResources } from "./invented-resources.js";

const withoutFigures = (conllu) => conllu.replace(/=[01]\.\d{4}/g, "");

test("a block for each post, with control characters spelt out", () => {
  inventedResources();
  const input = '{"id":"a","text":"the dog\\nfell.\\u001b"}\n{"id":"b","text":""}\n';
  expect(withoutFigures(senttwi(["tag"], { input }).stdout)).toBe(
    [
      "# sent_id = a",
      "# text = the dog fell.\\u001b",
      "1\tthe\t_\t_\tD\t_\t_\t_\t_\tConfidence",
      "2\tdog\t_\t_\tN\t_\t_\t_\t_\tConfidence",
      "3\tfell\t_\t_\tV\t_\t_\t_\t_\tConfidence|SpaceAfter=No",
      "4\t.\t_\t_\t,\t_\t_\t_\t_\tConfidence",
      "",
      "# sent_id = b",
      "# text = ",
      "\n",
    ].join("\n"),
  );
});

test("--tokenized splits at spaces alone, and takes no line for a header", () => {
  inventedResources();
  const { stdout } = senttwi(["tag", "--tokenized"], { input: "text\nwell-known  dog, &lt;3\n" });
  expect(Array.from(stdout.matchAll(/^\d\t(\S+)/gm), ([, form]) => form)).toEqual([
    "text",
    "well-known",
    "dog,",
    "&lt;3",
  ]);
});

test("without the resources, it gives the command that gets them", () => {
  inventedResources({});
  const { status, stderr } = senttwi(["tag"], { input: "hi" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("senttwi resources fetch pos/oct27.conll")]);
});

test("two processes fill the cache at once, and a third reads it", async () => {
  const { cache } = inventedResources();
  const run = async () =>
    (await promisify(execFile)(process.execPath, [cli, "tag", join(root, "examples/posts.csv")])).stdout;
  const [first, second] = await Promise.all([run(), run()]);
  expect(readdirSync(join(cache, "derived"))).toHaveLength(1);
  expect([second, await run()]).toEqual([first, first]);
});
