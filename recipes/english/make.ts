// Makes models/bundled.senttwi, or the file that is named. docs/reference/bundled-model.md describes the steps.

import configuration from "../../configs/bundled.json" with { type: "json" };
import { withProgress } from "../../src/cli/terminal/progress.js";
import { percent, print, table } from "../../src/cli/terminal/terminal.js";
import { fitNetwork } from "../../src/encoders/recurrent/training/fit-network.js";
import { networkOptions, vocabularyOptions } from "../../src/encoders/recurrent/training/options.js";
import { topicVectors } from "../../src/encoders/recurrent/vocabulary/topics.js";
import { Vocabulary, wordsOf } from "../../src/encoders/recurrent/vocabulary/vocabulary.js";
import { load } from "../../src/index.js";
import { writeWhole } from "../../src/io/bytes/write-whole.js";
import { coarsened } from "../../src/math/quantise.js";
import { Random } from "../../src/math/random.js";
import { encodeModel } from "../../src/model/model-file.js";
import { openResources } from "../../src/resources/open.js";
import { quietWork } from "../../src/work.js";
import { goldCorpora } from "../texts/gold.js";
import { framed } from "../texts/letters.js";
import { modelLabelled } from "../texts/model-labelled.js";
import { poolFiles, poolPosts } from "../texts/pool.js";
import { testCopies } from "../texts/test-copies.js";
import { encodeExamples } from "./student/encode.js";
import { studentExamples } from "./student/examples.js";
import { studentHeads } from "./student/heads.js";
import { bundledModel } from "./student/model.js";
import { studentVocabulary, withoutGroupRow } from "./student/vocabulary.js";
import { countWords, foreignWords } from "./student/word-counts.js";
import { studentFeatures, vectorSize, wordFacts } from "./student/word-facts.js";
import { heldOutFigures, suiteFigures } from "./suite/held-out.js";
import { fineTuneTeacher, scoredExamples } from "./teacher/steps.js";

const [out = "models/bundled.senttwi"] = process.argv.slice(2);
// The test files are read apart from all else, so that `resources` records just what training has read.
const isTestCopy = await testCopies(openResources());
const resources = openResources();

const gold = await goldCorpora(resources, isTestCopy);
await fineTuneTeacher(resources, gold, isTestCopy);
const scored = await scoredExamples(resources, gold.semeval);

const labelled = await modelLabelled(resources, isTestCopy);
const corpora = [...Object.values(gold), labelled.english, labelled.unsure, labelled.written];
const training = corpora.flatMap((set) => set.training);

const postsIn = (names: readonly string[]): Promise<string[][]> =>
  Promise.all(names.map((name) => poolPosts(resources, name)));
const posts = new Set([...(await postsIn(poolFiles("english"))).flat(), ...training.map(({ text }) => text)]);
const uses = countWords(posts);
const foreign = foreignWords(await postsIn(poolFiles("foreign")), uses, posts.size);
const small = await postsIn(["support", "developers", "products", "headlines", "app-reviews"]);
const everydayUses = countWords([...small.flat(), ...training.map(({ text }) => text)]);
const facts = await wordFacts(resources, { uses, everydayUses, foreign }, scored.words);
const vocabulary = studentVocabulary(facts);
const reader = new Vocabulary(vocabulary);
const words = studentFeatures(wordsOf(vocabulary).slice(0, reader.idCount), facts);
const data = encodeExamples(Object.values(studentExamples({ gold, scored, labelled, facts })), reader, isTestCopy);
// Students that start from other weights differ by a point on held-out posts, and by several on the suite.
const options = networkOptions.strip().parse({ ...configuration.learner, stream: 1 });
const { network, head } = await withProgress(async (progress) =>
  fitNetwork({ ...data, words }, options, { ...quietWork(1), progress }),
);
const { topicWords, topicSize } = vocabularyOptions.strip().parse(configuration.features[0]);
const topics = coarsened(await topicVectors({ ...words.features, rowCount: topicWords }, vectorSize, topicSize));

const encoder = { type: "recurrent", vocabulary: { ...withoutGroupRow(vocabulary), topics }, network } as const;
const heads = studentHeads(encoder, head, corpora);

const bytes = encodeModel(bundledModel({ encoder, heads }, data, resources.credits(), training));
await writeWhole(out, bytes);
const model = await load(bytes);
const letters = labelled.written.heldOut.map((example, at) => ({
  ...example,
  text: framed(example.text, new Random(at)),
}));
const everyday = { english: labelled.english, written: labelled.written, letters: { training: [], heldOut: letters } };
const figures = [...heldOutFigures(model, { ...gold, ...everyday }), ...suiteFigures(model)];
print(table([["held out", "percent"], ...figures.map(([name, value]) => [name, percent(value)])]));
