// The tagger's accuracy, VADER beside Python's, and each extractor's speed beside the tokeniser's. Needs the resources.
import { percent, table } from "../src/cli/terminal/terminal.js";
import { semevalProtocol } from "../src/experiments/protocols.js";
import { extractors } from "../src/features/index.js";
import { vader } from "../src/features/lexicons/vader.js";
import { openResources } from "../src/resources/open.js";
import { parseTaggedPosts } from "../src/syntax/tagger/tagged-posts.js";
import { loadTagger, tagWords } from "../src/syntax/tagger/tagger.js";
import { Document } from "../src/text/document.js";
import { referencePython } from "./reference-python.js";

const resources = openResources();
const { train, test } = await semevalProtocol(resources, 2017);

const tagger = await loadTagger(resources);
const hits = parseTaggedPosts(await resources.text("pos/daily547.conll"), "pos/daily547.conll").flatMap(
  ({ words, tags }) => tagWords(tagger, words).tags.map((tag, index) => tag === tags[index]),
);
console.log(`Tagger on daily547: ${percent(hits.filter(Boolean).length / hits.length)}% of ${hits.length} words`);

const texts = [...test, ...(await resources.corpus("corpora/vader-tweets"))].map(({ text }) => text);
const theirs = referencePython<number[][]>("vader.py", [], JSON.stringify(texts));
const scoreVader = vader.extractor(await vader.fit([], {}, resources));
const agreeing = texts.filter((text, index) => {
  const ours = [0, 0, 0, 0];
  scoreVader(new Document(text), (column, value) => {
    ours[column] = value;
  });
  // Python rounds to four decimals.
  return Math.abs(ours[3] - theirs[index][3]) < 0.000051;
});
console.log(`VADER's compound score agrees with Python's on ${agreeing.length} of ${texts.length} posts\n`);
if (agreeing.length < 0.99 * texts.length) process.exitCode = 1;

async function cpuSeconds(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const documents = train.map(({ text }) => new Document(text));
const tokenising = await cpuSeconds(() => documents.map(({ tokens }) => tokens));
const rows = [
  [`fit and extract ${documents.length} posts`, "CPU s", "times the tokeniser"],
  ["tokeniser", tokenising.toFixed(2), "1.0"],
];
const parts = [
  { type: "words", ngrams: [1, 2], stem: true },
  ...["afinn-111", "sentistrength", "sentiwordnet"].map((name) => ({ type: "lexicon", name, summary: "six" })),
  ...["clusters", "vectors", "tag-groups", "punctuation", "emoticons", "vader"].map((type) => ({ type })),
];
for (const { type, ...options } of parts) {
  const extractor = extractors[type];
  const seconds = await cpuSeconds(async () => {
    const extract = extractor.extractor(await extractor.fit(documents, extractor.options.parse(options), resources));
    for (const document of documents) extract(document, () => {});
  });
  rows.push([`${type} ${Object.values(options).join(" ")}`, seconds.toFixed(2), (seconds / tokenising).toFixed(1)]);
}
console.log(table(rows));
