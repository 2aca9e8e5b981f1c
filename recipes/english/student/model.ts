import { resolveConfiguration } from "../../../src/config/resolve-configuration.js";
import type { NetworkData } from "../../../src/encoders/recurrent/training/trainer.js";
import { polarityLabels } from "../../../src/labels.js";
import { argMax } from "../../../src/math/vector.js";
import { fingerprintOf } from "../../../src/metrics/fingerprint.js";
import type { ModelData } from "../../../src/model/model-file.js";
import { englishRules } from "../../../src/model/text-rules.js";
import type { NetworkClassifier } from "../../../src/pipeline/classifier.js";
import type { Credit } from "../../../src/resources/types.js";
import type { Example } from "../../texts/example.js";
import { shippable } from "../../texts/sources.js";

const description = `Sentiment of English posts, and toward a target in them: a small recurrent network.
Its teacher was RoBERTa, fine-tuned on the labelled corpora below. Most of the texts counted here are model-labelled:
public posts that the teacher scored or a language model labelled, rewritten posts, and the sentences of a grammar.
It holds no post, and no word that fewer than five of the unlabelled posts have, but for those of the lexicons and lists.`;

/** The models that taught the teacher. */
const teachers: readonly Credit[] = [
  { file: "FacebookAI/roberta-base", authors: "Liu et al. (2019)", licence: "MIT", use: "model" },
  { file: "facebook/bart-large-mnli", authors: "Lewis et al. (2019)", licence: "MIT", use: "model" },
  { file: "google/flan-t5-base", authors: "Chung et al. (2022)", licence: "Apache-2.0", use: "model" },
];

/** `sources` are all the files that training read. `labelled` are the labelled texts among them. */
export function bundledModel(
  { encoder, heads }: Pick<NetworkClassifier, "encoder" | "heads">,
  { scores }: Pick<NetworkData, "scores">,
  sources: readonly Credit[],
  labelled: readonly Example[],
): ModelData {
  const credits = [...teachers, ...shippable(sources)];
  const counts = [0, 0, 0];
  for (let at = 0; at < scores.length; at += 3) counts[argMax(scores.subarray(at, at + 3))]++;
  return {
    labels: [...polarityLabels],
    configuration: resolveConfiguration("bundled"),
    card: { description, counts, seed: 1, sources: credits, fingerprints: [fingerprintOf(labelled)] },
    classifier: { kind: "network", encoder, heads },
    textRules: englishRules,
  };
}
