import { expect, test } from "vitest";
import { train } from "../dist/index.js";
import { Random } from "../src/math/random.js";
import { scratchFolder, senttwi } from "./command.js";
import { scratchFile } from "./files.js";
import { inventedFiles, inventedResources } from "./invented-resources.js";
import { noisyTickets } from "./noisy-tickets.js";

const telling = { positive: "good", neutral: "dog", negative: "awful" };
const random = new Random(1);
const word = () => Array.from({ length: 8 }, () => random.pick("bcdfghjklm")).join("");

/** Twelve posts of each label, whose first word gives it away. */
function semevalFile(name) {
  const labels = Object.keys(telling).flatMap((label) => Array(12).fill(label));
  const lines = labels.map((label) => `${random.below(1e9)}\t${label}\t${telling[label]} ${word()}\n`);
  return [`semeval/${name}.tsv`, lines.join("")];
}

const corpora =
  "2013train 2013dev 2013test 2014test 2014sarcasm 2015train 2015test 2016train 2016dev 2016devtest 2016test";
const scores = "good\t1\nawful\t-1\n";
const files = {
  ...inventedFiles,
  ...Object.fromEntries(corpora.split(" ").map(semevalFile)),
  "lexicons/afinn-111.tsv": scores,
  "lexicons/nrc-sentiment140.tsv.gz": scores,
  "lexicons/nrc-hashtag.tsv.gz": scores,
  "lexicons/mpqa.tsv.gz": "good\tpositive\nawful\tnegative\n",
  "lexicons/nrc-maxdiff.tsv": "1\tgood\n-1\tawful\n",
  "lexicons/bing-liu.tsv.gz": "good\tpositive\nawful\tnegative\n",
  "lexicons/sentiwordnet.tsv": "a\t1\t0.75\t0\tgood#1\tfine\na\t2\t0\t0.75\tawful#1\tbad\n",
};

test("replicate senttwi prints tables 5.2 to 5.8, ours beside the thesis's", () => {
  inventedResources(files);
  const { status, stdout, stderr } = senttwi(["replicate", "senttwi", "--jobs", "1"]);
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("We train on 360 posts and score 36");
  expect(stdout.match(/(?<=^Table )5\.\d/gm)).toEqual(["5.2", "5.3", "5.4", "5.5", "5.6", "5.7", "5.8"]);
  expect(stdout).toMatch(/^AdaBoost +100\.00 \(63\.01\) +100\.00 \(57\.00\)$/m);
  expect(stdout).toMatch(/^negative +0 \(100\) +0 \(1556\) +12 \(856\)$/m);
});

test("--json gives the figures as fractions", () => {
  inventedResources(files);
  const { figures } = JSON.parse(senttwi(["replicate", "senttwi", "--json", "--jobs", "1"]).stdout);
  expect(figures[1]).toEqual({ table: "5.2", name: "FM F1PN", paper: 0.5368, ours: 1 });
});

test("either paper's tables run on one's own files, with any labels, and without the paper's figures", () => {
  inventedResources(files);
  const own = (name) => semevalFile(name)[1].replace(/^\d+\t(...)\w+/gm, "$1x");
  const [training, tested] = [own("a") + own("b"), own("c")];
  const fileOf = (name, rows) => scratchFile(name, `label\ttext\n${rows}`);
  const corpus = [fileOf("train.tsv", training + tested), "--test", fileOf("test.tsv", tested), "--jobs", "1"];
  const thesis = senttwi(["replicate", "senttwi", ...corpus, "--seeds", "2", "--to", "markdown"]);
  expect(thesis.stderr).toContain("copies of test posts, left out: 36");
  expect(thesis.stdout).toContain("Trained on 72 posts, and scored on 36.");
  expect(thesis.stdout).toMatch(/macro F1 \|.*\| AdaBoost \| 100\.00 ± 0\.00 \| 100\.00 ± 0\.00 \|/s);
  expect(thesis.stdout).toContain("| negx | 12 ± 0 | 0 ± 0 | 0 ± 0 |");

  expect(senttwi(["replicate", "iip", ...corpus]).stderr).toContain("--prioritize");
  const { figures } = JSON.parse(
    senttwi(["replicate", "iip", ...corpus, "--prioritize", "negx,posx", "--json"]).stdout,
  );
  expect(figures).toHaveLength(9 + 10);
  expect(figures).toContainEqual({ table: "3", name: "NB uni", ours: 1 });
});

test("an unknown paper is a wrong call, and missing data names the command that gets it", () => {
  inventedResources();
  const unknown = senttwi(["replicate", "constructor"]);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("senttwi")]);
  const missing = senttwi(["replicate", "senttwi", "--resources", scratchFolder()]);
  expect([missing.status, missing.stderr]).toEqual([1, expect.stringContaining("senttwi resources fetch")]);
});

const onWords = (learner) => ({ features: [{ type: "words" }], learner });

test("a forest has the same bytes on one thread and on two", async () => {
  const config = onWords({ type: "random-forest", estimators: 9 });
  const [one, two] = await Promise.all([1, 2].map((jobs) => train(noisyTickets(200, 1), { config, jobs })));
  expect(Buffer.from(two.toBytes()).equals(one.toBytes())).toBe(true);
});

test("a member that diverges on a worker thread gives its own error", async () => {
  const config = onWords({ type: "bagging", base: { type: "factorization-machine", solver: "sgd", learningRate: 50 } });
  await expect(train(noisyTickets(100, 1), { config, jobs: 2 })).rejects.toThrow(/^The factorization machine diverged/);
});
