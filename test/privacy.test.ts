import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { namedConfigurations } from "../src/config/named-configurations.js";
import { extractors } from "../src/features/index.js";
import { train } from "../src/index.js";
import { openResources } from "../src/resources/open.js";
import { Document } from "../src/text/document.js";
import { scratchFolder, senttwi } from "./command.js";
import { jsonLines, scratchFile } from "./files.js";
import { inventedFiles, inventedResources } from "./invented-resources.js";

const secrets = ["4155550187", "xyzzyplugh", "tr0ub4dor", "qwzlinski", "kvxname", "zqhost", "jqzpath", "秘密暗号"];
const leak = `qwzlinski here, ring 4155550187 or kvxname@zqhost.example 秘密暗号 https://example.com/jqzpath tr0ub4dor ${"xyzzyplugh ".repeat(60)}`;

function postsLike(write) {
  const ordinary = Object.entries({ negative: "awful", neutral: "dog", positive: "good" }).flatMap(([label, word]) =>
    Array.from({ length: 60 }, (_, index) => ({ text: write(word, index), label })),
  );
  // Sixty copies and retweets pass every `minDf`, and are still one post.
  const copies = Array.from({ length: 60 }, (_, index) => (index % 2 ? `RT @user${index}: ${leak}` : leak));
  return [...ordinary, ...copies.map((text) => ({ text, label: "negative" }))];
}
const english = postsLike(
  (word, index) => `it is all as it was, and so is the ${word} that we have in ${index} ${"of it ".repeat(30)}`,
);
const german = postsLike((word, index) => `ganz ${word} heute ${index}`);
const leaksIn = (bytes) =>
  secrets.filter((secret) => ["utf8", "utf16le"].some((encoding) => Buffer.from(bytes).includes(secret, 0, encoding)));

const scores = "good\t1\nawful\t-1\n";
const files = {
  ...inventedFiles,
  "lexicons/afinn-111.tsv": scores,
  "lexicons/nrc-sentiment140.tsv.gz": scores,
  "lexicons/nrc-hashtag.tsv.gz": scores,
  "lexicons/nrc-maxdiff.tsv": "1\tgood\n-1\tawful\n",
  "lexicons/mpqa.tsv.gz": inventedFiles["lexicons/bing-liu.tsv.gz"],
  "lexicons/sentiwordnet.tsv": "a\t1\t0.75\t0\tgood#1\tfine\n",
};

test.each([...namedConfigurations])(
  "a model of the configuration %s spells out nothing that one post alone has",
  async (config, { learner }) => {
    inventedResources(files);
    const set = learner?.estimators ? { "learner.estimators": 2 } : {};
    const model = await train(english, { config, set, jobs: 1 });
    expect(leaksIn(model.toBytes())).toEqual([]);
    expect(model.classify(english.find(({ label }) => label === "positive").text).label).toBe("positive");
  },
);

test("nor do character n-grams, or a model that was continued", async () => {
  const model = await train(german, { model: await train(german, { config: "logistic" }) });
  const bytes = Buffer.from(model.toBytes());
  expect(leaksIn(bytes)).toEqual([]);
  expect([" heut", "zyplu", "55018"].map((ngram) => bytes.includes(ngram))).toEqual([true, false, false]);
});

test("keepRareTerms does spell them out, so the search above can find a leak", async () => {
  const model = await train(german, { config: "logistic", set: { "features.0.keepRareTerms": true } });
  expect(leaksIn(model.toBytes())).toEqual(expect.arrayContaining(secrets.slice(0, 4)));
});

test("a tuning folder has no word of any post", () => {
  const out = join(scratchFolder(), "search");
  const [posts, grid] = [
    scratchFile("posts.jsonl", jsonLines(...german)),
    scratchFile("grid.json", '{"learner.C":[1]}'),
  ];
  const call = ["tune", posts, "--config", "logistic", "--grid", grid, "--folds", "2", "--jobs", "1", "--out", out];
  expect(senttwi(call).status).toBe(0);
  const written = readdirSync(out, { recursive: true }).filter((file) => /\.json/.test(file));
  const bytes = Buffer.concat(written.map((file) => readFileSync(join(out, file))));
  expect([written.length > 2, leaksIn(bytes), bytes.includes("heute")]).toEqual([true, [], false]);
});

const fit = (type, options, texts, resources) =>
  extractors[type].fit(
    texts.map((text) => new Document(text)),
    extractors[type].options.parse(options),
    resources,
  );

test("a rare word leaves a fingerprint, and a rare pair or number leaves nothing", async () => {
  const fitted = await fit("words", { ngrams: [1, 2] }, ["ring me on 0187", "on me", "RT @ann: on me!"]);
  const columns = extractors.words.columns(fitted);
  const hidden = columns.filter((name) => name.startsWith("#"));
  // They stand for "ring", "rt", "ann", ":" and "!".
  expect([columns.filter((name) => !hidden.includes(name)), hidden.length]).toEqual([["me", "on"], 5]);
});

test("no table depends on the order of the posts", async () => {
  const resources = openResources(inventedResources().folder);
  const post = fc.array(fc.constantFrom("good", "bad", "dog", "cat", "the", "año", "7"), {
    minLength: 1,
    maxLength: 5,
  });
  const posts = fc.array(
    post.map((words) => words.join(" ")),
    { minLength: 1, maxLength: 8 },
  );
  const terms = { ngrams: [1, 2], maxFeatures: 6, weighting: "tf-idf" };
  const parts = Object.entries({ words: terms, characters: terms, clusters: terms, vectors: { maxWords: 2 } });
  await fc.assert(
    fc.asyncProperty(posts, async (texts) => {
      for (const [type, options] of parts) {
        expect(await fit(type, options, texts.toReversed(), resources)).toEqual(
          await fit(type, options, texts, resources),
        );
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the word vectors that a model keeps do not show a word of one post", async () => {
  const resources = openResources(inventedResources().folder);
  const kept = async (texts) => (await fit("vectors", { maxWords: 1 }, texts, resources)).words;
  expect([await kept(["dog dog", "cat"]), await kept(["a dog", "my dog"])]).toEqual(["good", "dog"]);
});
