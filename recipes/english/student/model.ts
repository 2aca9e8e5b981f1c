import { resolveConfiguration } from "../../../src/config/resolve-configuration.js";
import type { RecurrentData } from "../../../src/encoders/recurrent/data.js";
import type { FittedNetwork, NetworkData } from "../../../src/encoders/recurrent/training/trainer.js";
import { Vocabulary, type VocabularyData } from "../../../src/encoders/recurrent/vocabulary/vocabulary.js";
import { polarityLabels } from "../../../src/labels.js";
import type { QuantisedMatrix } from "../../../src/math/quantise.js";
import { argMax } from "../../../src/math/vector.js";
import type { ModelData } from "../../../src/model/model-file.js";
import { englishRules } from "../../../src/model/text-rules.js";
import type { Credit } from "../../../src/resources/types.js";

const description = `Sentiment of English posts, and toward a target in them: a small recurrent network.
Its teacher was RoBERTa, fine-tuned on the labelled corpora below. Most of the texts counted here are model-labelled:
public posts that the teacher scored, rewritten posts, and the sentences of a grammar.
It holds no post, and no word that fewer than five of the unlabelled posts have, but for those of the lexicons and lists.`;

/** The models that taught the teacher. */
const teachers: readonly Credit[] = [
  { file: "FacebookAI/roberta-base", authors: "Liu et al. (2019)", licence: "MIT", use: "model" },
  { file: "facebook/bart-large-mnli", authors: "Lewis et al. (2019)", licence: "MIT", use: "model" },
  { file: "google/flan-t5-base", authors: "Chung et al. (2022)", licence: "Apache-2.0", use: "model" },
];

/** Clears the rows of the words that are read as others. Nothing reads them, and zeros pack smaller. */
function withoutUnread(matrix: QuantisedMatrix, { aliases }: VocabularyData): QuantisedMatrix {
  const [values, width] = [matrix.values.slice(), matrix.scales.length];
  const read = new Set(aliases.filter((_, at) => at % 2 === 1));
  for (const word of aliases) if (!read.has(word)) values.fill(0, word * width, (word + 1) * width);
  return { ...matrix, values };
}

/** `sources` are all the files that training read. Any that may not go into a shipped model is an error. */
export function bundledModel(
  vocabulary: VocabularyData,
  { network, head }: FittedNetwork,
  { scores }: Pick<NetworkData, "scores">,
  sources: readonly Credit[],
): ModelData {
  const barred = sources.find(({ use }) => use !== "model" && use !== "text");
  if (barred) throw new Error(`${barred.file} may not go into a model that is shipped.`);
  const counts = [0, 0, 0];
  for (let at = 0; at < scores.length; at += 3) counts[argMax(scores.subarray(at, at + 3))]++;
  const encoder: RecurrentData = {
    type: "recurrent",
    vocabulary: Vocabulary.withTable({
      ...vocabulary,
      topics: vocabulary.topics && withoutUnread(vocabulary.topics, vocabulary),
    }),
    network: { ...network, embeddings: withoutUnread(network.embeddings, vocabulary) },
  };
  return {
    labels: [...polarityLabels],
    configuration: resolveConfiguration("bundled"),
    card: { description, counts, seed: 1, sources: [...teachers, ...sources] },
    classifier: { kind: "network", encoder, heads: { sentiment: head } },
    textRules: englishRules,
  };
}
