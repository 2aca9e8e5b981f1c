import { labelPositions } from "../labels.js";
import type { ModelData } from "../model/model-file.js";
import { countedMentions, countedText, type TextRules } from "../model/text-rules.js";
import { encodeDocuments } from "../pipeline/networks/apply-network.js";
import { findNetwork } from "../pipeline/networks/base-network.js";
import { Document } from "../text/document.js";

/** So many posts, spread over all, show what kind they are. */
const sampleSize = 2000;
/** Most English exports have a few posts in other languages, and too few to learn those from. */
const mostForeign = 0.02;
/** A model that has learnt from more long texts than this reads them whole, as it learnt them. */
const mostLong = 0.1;

/** The rules of `base` that also suit a model which starts from it, and learns these labels from these texts. */
export function inheritedRules(
  base: Pick<ModelData, "classifier" | "textRules">,
  documents: readonly Document[],
  labels: readonly string[],
): TextRules {
  const { targets, letters, sentences, language } = base.textRules ?? {};
  const network = findNetwork(base.classifier);
  const sample = documents.filter((_, index) => index % Math.ceil(documents.length / sampleSize) === 0);
  const encoded = network && (sentences || language) ? encodeDocuments(network.encoder, sample) : [];
  const long = encoded.filter(({ tokens }) => sentences && tokens > sentences.longTokens).length;
  const foreign = encoded.filter(({ isForeign }) => isForeign).length;
  // Only of sentiment is it known that a greeting says nothing, and how sentences add up.
  const isSentiment = labelPositions(labels) !== undefined;
  return {
    ...(targets && { targets }),
    ...(letters && isSentiment && { letters }),
    ...(sentences && isSentiment && long <= mostLong * sample.length && { sentences }),
    ...(language && foreign <= mostForeign * sample.length && { language }),
  };
}

/** A training post as a model with these rules will read it. */
export function asRead(document: Document, rules: TextRules): Document {
  const body = countedText(document.text, rules);
  return body === document.text ? document : new Document(body, countedMentions(body, document.mentions));
}
