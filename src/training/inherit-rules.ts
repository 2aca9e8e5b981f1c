import { emptyOutput } from "../engine.js";
import { labelPositions } from "../labels.js";
import { engineFor } from "../model/choose-engine.js";
import type { ModelData } from "../model/model-file.js";
import { countedMentions, countedText, foreignTest, type TextRules } from "../model/text-rules.js";
import { Document } from "../text/document.js";

/** So many posts, spread over all, show what kind they are. */
const sampleSize = 2000;
/** Most English exports have a few posts in other languages, and too few to learn those from. */
const mostForeign = 0.02;
/** A model that has learnt from more long texts than this reads them whole, as it learnt them. */
const mostLong = 0.1;

/** The rules of `base` that also suit a model which starts from it, and learns these labels from these texts. */
export async function inheritedRules(
  base: Pick<ModelData, "labels" | "classifier" | "textRules">,
  texts: readonly string[],
  labels: readonly string[],
): Promise<TextRules> {
  const { targets, letters, sentences, language } = base.textRules ?? {};
  if (!(letters || sentences || language)) return targets ? { targets } : {};
  const engine = await engineFor(base);
  const [isForeign, output] = [foreignTest(engine, base.labels.length), emptyOutput(base.labels.length)];
  const sample = texts.filter((_, index) => index % Math.ceil(texts.length / sampleSize) === 0);
  let [foreign, long] = [0, 0];
  for (const text of sample) {
    engine(text, output);
    if (sentences && output.tokens > sentences.longTokens) long++;
    if (isForeign(text, output)) foreign++;
  }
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
