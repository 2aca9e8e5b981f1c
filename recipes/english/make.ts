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
import { encodeModel } from "../../src/model/model-file.js";
import { openResources } from "../../src/resources/open.js";
import { quietWork } from "../../src/work.js";
import { encodeExamples } from "./student/encode.js";
import { studentExamples } from "./student/examples.js";
import { bundledModel } from "./student/model.js";
import { studentVocabulary } from "./student/vocabulary.js";
import { countWords } from "./student/word-counts.js";
import { studentFeatures, vectorSize, wordFacts } from "./student/word-facts.js";
import { heldOutFigures, suiteFigures } from "./suite/held-out.js";
import { fineTuneTeacher, scoredExamples } from "./teacher/steps.js";
import { goldCorpora } from "./texts/gold.js";
import { poolPosts, poolShares } from "./texts/pool.js";
import { testCopies } from "./texts/test-copies.js";

const [out = "models/bundled.senttwi"] = process.argv.slice(2);
// The test files are read apart from all else, so that `resources` records just what training has read.
const isTestCopy = await testCopies(openResources());
const resources = openResources();

const gold = await goldCorpora(resources, isTestCopy);
await fineTuneTeacher(resources, gold, isTestCopy);
const scored = await scoredExamples(resources, gold.semeval);

const pool = await Promise.all(Object.keys(poolShares).map((name) => poolPosts(resources, name)));
const labelled = Object.values(gold).flatMap(({ training }) => training.map(({ text }) => text));
const facts = await wordFacts(resources, countWords(new Set([...pool.flat(), ...labelled])), scored.words);
const vocabulary = studentVocabulary(facts);
const words = studentFeatures(wordsOf(vocabulary), facts);
const data = encodeExamples(
  Object.values(studentExamples({ gold, scored, facts })),
  new Vocabulary(vocabulary),
  isTestCopy,
);
// Students that start from other weights differ by a point on held-out posts, and by several on the suite.
const options = networkOptions.strip().parse({ ...configuration.learner, stream: 1 });
const network = await withProgress(async (progress) =>
  fitNetwork({ ...data, words }, options, { ...quietWork(1), progress }),
);
const { topicWords, topicSize } = vocabularyOptions.strip().parse(configuration.features[0]);
const topics = await topicVectors({ ...words.features, rowCount: topicWords }, vectorSize, topicSize);

const bytes = encodeModel(bundledModel({ ...vocabulary, topics }, network, data, resources.credits()));
await writeWhole(out, bytes);
const model = await load(bytes);
const figures = [...heldOutFigures(model, gold), ...suiteFigures(model)];
print(table([["held out", "percent"], ...figures.map(([name, value]) => [name, percent(value)])]));
