import { Reserved, Trait, Vocabulary, type VocabularyData } from "../encoders/recurrent/vocabulary/vocabulary.js";
import { quote, UsageError } from "../errors.js";
import { nameLabels, polarityLabels } from "../labels.js";
import { findRecurrent, withEncoder } from "../pipeline/networks/base-network.js";
import { tokenize } from "../text/tokenize.js";
import type { ModelData } from "./model-file.js";

/** A polarity for each word, hashtag or emoji: "positive", "negative" or "neutral", or a number with that sign. */
export type OwnWords = Readonly<Record<string, string | number>>;

/** A user's word is read as one of these, so that negation, contrast and hashtags work on it as on any other. */
const standIns = ["awful", "", "awesome"];

/** A copy of a model that reads the given words with the given polarities. */
export function withOwnWords(data: ModelData, words: OwnWords | undefined): ModelData {
  if (!words || Object.keys(words).length === 0) return data;
  const found = findRecurrent(data.classifier);
  if (!found) {
    throw new UsageError(
      "Only the bundled model, and models that start from it, take words of your own.\n" +
        'For another configuration, add the feature { "type": "lexicon", "file": "words.tsv" }.',
    );
  }
  const encoder = { ...found, vocabulary: extend(found.vocabulary, words) };
  return { ...data, classifier: withEncoder(data.classifier, encoder) };
}

function polarityIndex(word: string, value: string | number): number {
  const spelling = String(value).trim();
  const index = /^[-+]?[\d.]+$/.test(spelling)
    ? Math.sign(Number(spelling)) + 1
    : (polarityLabels as readonly unknown[]).indexOf(nameLabels([spelling]).get(spelling));
  if (index >= 0) return index;
  throw new UsageError(
    `The word ${quote(word)} has the polarity ${quote(spelling)}. Give positive, negative, neutral or a number.`,
  );
}

function extend(data: VocabularyData, words: OwnWords): VocabularyData {
  const known = Vocabulary.of(data);
  const added = new Map<string, number>();
  const aliases = Object.entries(words).map(([word, value]) => {
    const [token, ...rest] = tokenize(word);
    if (!token || rest.length > 0 || token.kind === "url" || token.kind === "mention") {
      throw new UsageError(
        `${quote(word)} is not one word, hashtag or emoji.\nTeach a phrase with labelled posts that use it.`,
      );
    }
    if (known.indexOf(token.form) < 0 && !added.has(token.form)) added.set(token.form, data.traits.length + added.size);
    const standIn = Math.max(known.indexOf(standIns[polarityIndex(word, value)]), Reserved.unknown);
    return [added.get(token.form) ?? known.indexOf(token.form), standIn];
  });
  const traits = new Uint8Array(data.traits.length + added.size);
  traits.set(data.traits);
  for (const [word] of aliases) traits[word] = Trait.familiar;
  return {
    ...data,
    words: data.words + Array.from(added.keys(), (form) => `${form}\n`).join(""),
    traits,
    aliases: Int32Array.from([...data.aliases, ...aliases.flat()]),
  };
}
