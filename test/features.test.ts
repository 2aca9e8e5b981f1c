import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, senttwi } from "./command.js";

const files = {
  "train.csv": "text,label\ngood good tea,Positive\nbad tea tea!,neg\n,neutral\n",
  "test.csv": "text,label\nnew bad,negative\n",
  "topics.csv": "text,label\ntea,question\ntea,complaint\n",
  "partly.csv": "text,label\ntea,question\ntea,\n",
  "mine.tsv": "bad\t-0.1\n",
  "config.json": JSON.stringify({
    features: [
      { type: "words", dropPunctuation: true },
      { type: "lexicon", file: "mine.tsv" },
    ],
    learner: { type: "logistic" },
  }),
  "ensemble.json": JSON.stringify({ ensemble: { members: [{ model: "bundled" }] } }),
};

function features(call, input = "") {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const result = senttwi(
    ["features", ...(call.includes("--config") ? [] : ["--config", "config.json"]), ...call.split(" ")],
    { cwd, input },
  );
  return { ...result, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

test("LIBSVM text with rising indices from 1, and the columns' names", () => {
  const { read } = features("train.csv --out train.svm --names names.tsv");
  expect(read("train.svm")).toBe("1 1:1 2:2\n-1 1:2 3:1 5:0.1\n0\n");
  expect(read("names.tsv")).toBe(
    "1\twords\ttea\n2\twords\tgood\n3\twords\tbad\n4\tlexicon mine.tsv\tpositive sum\n5\tlexicon mine.tsv\tnegative sum\n",
  );
});

test.each([
  ["test.csv --fit train.csv", "-1 3:1 5:0.1\n", '-1 is "negative"'],
  ["topics.csv", "1 1:1\n0 1:1\n", '0 is "complaint", 1 is "question"'],
  ["-", "0 1:2\n", "No labels"],
])("features %s", (call, stdout, message) => {
  expect(features(`${call} --out -`, "hi hi\n")).toMatchObject({
    status: 0,
    stdout,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["train.csv --out mine.tsv", 2, "would overwrite"],
  ["test.csv --fit train.csv --out x --names train.csv", 2, "would overwrite"],
  ["train.csv --config ensemble.json --out mine.svm", 2, "An ensemble"],
  ["partly.csv --out ensemble.json", 1, "partly.csv, line 3: this post has no label"],
  ["train.csv --set features.1.file=nothing.tsv --out ensemble.json", 1, "nothing.tsv: there is no such file"],
])("features %s is refused, and changes no file", (call, status, message) => {
  const result = features(call);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  for (const [name, content] of Object.entries(files)) expect(result.read(name)).toBe(content);
});
