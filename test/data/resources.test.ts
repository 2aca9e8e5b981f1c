import { execFile } from "node:child_process";
import { once } from "node:events";
import { createReadStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { lexicon } from "../../src/features/lexicons/lexicon.js";
import { manifest } from "../../src/resources/manifest.js";
import { openResources } from "../../src/resources/open.js";
import { parseTaggedPosts } from "../../src/syntax/tagger/tagged-posts.js";
import { Document } from "../../src/text/document.js";
import { cli, scratchFolder, senttwi } from "../command.js";

const folder = process.env.SENTTWI_RESOURCES;
const resources = openResources(folder);

test("every file can be fetched from a mirror, which checks its size and hash", async () => {
  const server = createServer(({ url }, response) => createReadStream(join(folder, url)).pipe(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const target = ["--resources", scratchFolder()];
  const call = [cli, "resources", "fetch", "--mirror", `http://127.0.0.1:${server.address().port}`, ...target];
  const { stdout } = await promisify(execFile)(process.execPath, call);
  expect(stdout.match(/: fetched\. Licence: \w/g)).toHaveLength(manifest.length);
  const { files } = JSON.parse(senttwi(["resources", "list", "--json", ...target]).stdout);
  expect(files.map(({ status }) => status)).toEqual(manifest.map(() => "present"));
});

test.each(manifest.filter(({ file }) => file.startsWith("lexicons/")))(
  "$file has terms of both signs",
  async ({ file }) => {
    const { scores } = await resources.lexicon(file.split(/[/.]/)[1]);
    expect([
      scores.some((score) => score > 0),
      scores.some((score) => score < 0),
      scores.every(Number.isFinite),
    ]).not.toContain(false);
  },
);

test.each([
  ["afinn-111", 878, 1, 1598],
  // The thesis has 681 and 201, but 682 lines of the file lie above the boundary, as awk counts them.
  ["nrc-maxdiff", 682, 200, 633],
  ["nrc-sentiment140", 25906, 22481, 14081],
])("%s has the thesis's numbers of positive, neutral and negative terms", async (name, positive, neutral, negative) => {
  // Numbered terms keep those apart that the tokeniser would merge, such as "soo" and "sooo".
  const { scores } = await resources.lexicon(name);
  const terms = Array.from(scores, (_, index) => `t${index}`);
  const fitted = await lexicon.fit([], lexicon.options.parse({ summary: "six" }), {
    lexicon: () => ({ terms, scores }),
  });
  const row = [];
  lexicon.extractor(fitted)(new Document(terms.join(" ")), (column, value) => {
    row[column] = value;
  });
  expect([row[0], row[2] - row[0] - row[1], row[1]]).toEqual([positive, neutral, negative]);
});

test.each([
  ["semeval/2016test", 20632, 3],
  ["semeval/five-point/2016train", 6000, 5],
  ["corpora/airline", 14640, 3],
  ["corpora/kaggle-tse-test", 3534, 3],
  ["corpora/dynasent-r2-dev", 720, 3],
  ["corpora/vader-tweets", 4200, 3],
])("%s has all its rows", async (name, count, labels) => {
  const posts = await resources.corpus(name);
  expect([posts.length, new Set(posts.map(({ label }) => label)).size]).toEqual([count, labels]);
});

test("the tagger scores at least 92.0 on daily547, and its confidence is close to that score", () => {
  const posts = parseTaggedPosts(readFileSync(join(folder, "pos/daily547.conll"), "utf8"), "daily547");
  const input = posts.map(({ words }) => `${words.join(" ")}\n`).join("");
  const { stdout } = senttwi(["tag", "--tokenized"], { input, env: { SENTTWI_CACHE: scratchFolder() } });
  const rows = stdout
    .split("\n")
    .map((line) => line.split("\t"))
    .filter((fields) => fields.length === 10);
  const truth = posts.flatMap(({ tags }) => tags);
  expect(rows).toHaveLength(truth.length);
  const accuracy = rows.filter((row, index) => row[4] === truth[index]).length / truth.length;
  const confidence =
    rows.reduce((total, row) => total + Number(/Confidence=([\d.]+)/.exec(row[9])[1]), 0) / truth.length;
  expect(accuracy).toBeGreaterThanOrEqual(0.92);
  expect(Math.abs(confidence - accuracy)).toBeLessThan(0.03);
});
