// Makes models/bundled.senttwi from scratch: configs/bundled.json on the training posts of the 2017 protocol.
// `npm run model -- 2016 other.senttwi` runs the same recipe on the 2016 protocol.
import { withProgress } from "../../src/cli/terminal/progress.js";
import { resolveConfiguration } from "../../src/config/resolve-configuration.js";
import { semevalProtocol } from "../../src/experiments/protocols.js";
import { writeWhole } from "../../src/io/bytes/write-whole.js";
import { withTrainingContext } from "../../src/library/train.js";
import { encodeModel } from "../../src/model/model-file.js";
import { trainModel } from "../../src/training/train.js";

const [year = "2017", out = "models/bundled.senttwi"] = process.argv.slice(2);
if (year !== "2016" && year !== "2017") throw new Error(`The protocol is 2016 or 2017, not ${year}.`);

const data = await withProgress((onProgress) =>
  withTrainingContext({ onProgress }, async (context) => {
    const { train } = await semevalProtocol(context.resources, year === "2016" ? 2016 : 2017);
    return trainModel({ examples: train, configuration: resolveConfiguration("bundled") }, context);
  }),
);
// The test file is read only so that its posts can be left out of training.
const sources = data.card.sources.filter(({ file }) => file !== `semeval/${year}test.tsv`);
const barred = sources.find(({ use }) => use !== "model");
if (barred) throw new Error(`${barred.file} may not go into a model that is shipped.`);
const description =
  "Sentiment of English posts: a small convolutional network, distilled from an ensemble.\n" +
  "It learnt from the SemEval posts counted below, the other corpora listed, and generated posts that are model-labelled.";
await writeWhole(out, encodeModel({ ...data, card: { ...data.card, description, sources } }));
