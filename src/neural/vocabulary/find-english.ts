import { nearnessTo } from "./nearness.js";
import { hasPolarity, type WordKnowledge } from "./word-knowledge.js";

// The vectors and clusters hold the commonest words of other languages, and each language's lie close together.
const foreignSamples = [
  "que pero muy para por una los las del como esta cuando porque tiene",
  "avec les pas une dans pour qui sur nous vous mais cette sont",
  "nicht und ich ist der das auch auf mit ein eine sich aber",
  "nao uma mais voce muito isso quando tambem fazer agora",
  "che sono della questo anche gli nel alla molto tutti",
  "niet het een ik zijn voor maar ook naar geen",
  "yang tidak aku dengan untuk ini saya dari itu",
  "och att det jag inte som har med ikke",
].map((sample) => sample.split(" "));

const foreignNearness = 0.42;
/** A word that English training posts use this often is English, whatever else it is. */
const plainlyEnglish = 200;
/** A word that they never use must be this frequent among the clustered posts. */
const leastClusterCount = 100;
/** A word without a vector is English if it has a relative this frequent. */
const commonRelative = 20_000;

/** Gives a test of whether a form counts as English. `counts` are those of the training posts. */
export function englishTest(knowledge: WordKnowledge, counts: ReadonlyMap<string, number>): (form: string) => boolean {
  const nearnessOf = nearnessTo(foreignSamples, knowledge);
  return (form) => {
    const word = knowledge.facts.get(form);
    const count = counts.get(form) ?? 0;
    if (!word || count >= plainlyEnglish || hasPolarity(word)) return true;
    if (!word.vector) return count >= 3 || word.relatives.some((relative) => relative.count >= commonRelative);
    return (count > 0 || word.count >= leastClusterCount) && nearnessOf(word) < foreignNearness;
  };
}
