// The rules of Hutto and Gilbert 2014, with the constants and word lists of their release 3.3. They are defined on a
// text that is split at white space, so they do not use the tokeniser.

export interface VaderTables {
  readonly valences: ReadonlyMap<string, number>;
  readonly emojiNames: ReadonlyMap<string, string>;
}

const boost = 0.293;
const capitalsBoost = 0.733;
const negationFactor = -0.74;

const intensifiers = `absolutely amazingly awfully completely considerable considerably decidedly deeply effing enormous
  enormously entirely especially exceptional exceptionally extreme extremely fabulously flipping flippin frackin fracking
  fricking frickin frigging friggin fully fuckin fucking fuggin fugging greatly hella highly hugely incredible incredibly
  intensely major majorly more most particularly purely quite really remarkably so substantially thoroughly total totally
  tremendous tremendously uber unbelievably unusually utter utterly very`;
const dampeners = `almost barely hardly kinda kindof kind-of less little marginal marginally occasional occasionally partly
  scarce scarcely slight slightly somewhat sorta sortof sort-of`;
const boosts = new Map([
  ...intensifiers.split(/\s+/).map((word) => [word, boost] as const),
  ...dampeners.split(/\s+/).map((word) => [word, -boost] as const),
]);
const dampeningPairs = new Set(["just enough", "kind of", "sort of"]);

const negations = new Set(
  `aint arent cannot cant couldnt darent didnt doesnt dont hadnt hasnt havent isnt mightnt mustnt neither neednt never none
  nope nor not nothing nowhere oughtnt shant shouldnt uhuh uh-uh wasnt werent without wont wouldnt rarely seldom
  despite`.split(/\s+/),
);

const idioms = new Map(
  Object.entries({
    "the shit": 3,
    "the bomb": 3,
    "bad ass": 1.5,
    "bus stop": 0,
    "yeah right": -2,
    "kiss of death": -1.5,
    "to die for": 3,
    "beating heart": 3.5,
  }),
);
/** Where an idiom may lie, as its first and last word counted from the scored one. The first that fits counts. */
const idiomSpans = [
  [0, 2],
  [0, 1],
  [-1, 0],
  [-2, 0],
  [-2, -1],
  [-3, -1],
  [-3, -2],
];

const isPunctuation = (character: string): boolean => /[!-/:-@[-`{-~]/.test(character);

/** A word without the punctuation around it, unless so little is left that it was probably an emoticon. */
function bare(piece: string): string {
  let [start, end] = [0, piece.length];
  while (start < end && isPunctuation(piece[start])) start++;
  while (start < end && isPunctuation(piece[end - 1])) end--;
  const word = piece.slice(start, end);
  return word.length > 4 || Array.from(word).length > 2 ? word : piece;
}

/** A post's words in lower case, and which of them are stressed by capitals. */
interface Sentence {
  readonly words: readonly string[];
  readonly isStressed: readonly boolean[];
}

function readSentence(text: string, { emojiNames }: VaderTables): Sentence {
  const spelt = text.replace(/[\u{80}-\u{10ffff}]/gu, (character) =>
    emojiNames.has(character) ? ` ${emojiNames.get(character)}` : character,
  );
  const typed = (spelt.match(/\P{White_Space}+/gu) ?? []).map(bare);
  const words = typed.map((word) => word.toLowerCase());
  const inCapitals = typed.map((word, index) => word !== words[index] && word === word.toUpperCase());
  // In a post that is all capitals, nothing stands out.
  return { words, isStressed: inCapitals.includes(false) ? inCapitals : [] };
}

const isEmphatic = (word: string): boolean => word === "so" || word === "this";

/** What the word at `distance` before `index` does to its valence: "not" turns it, "never so" raises it. */
function negationEffect(words: readonly string[], index: number, distance: number): number {
  const word = words[index - distance];
  const between = words.slice(index - distance + 1, index);
  if (distance > 1 && word === "never" && isEmphatic(between[0])) return 1.25;
  if (distance === 3 && isEmphatic(between[1])) return 1.25;
  if (word === "without" && between.includes("doubt")) return 1;
  return negations.has(word) || word.includes("n't") ? negationFactor : 1;
}

function withIdioms(valence: number, words: readonly string[], index: number): number {
  const phrase = (first: number, last: number): string => words.slice(index + first, index + last + 1).join(" ");
  const idiom = idiomSpans.map(([first, last]) => idioms.get(phrase(first, last))).find((value) => value !== undefined);
  const pairs = [phrase(-3, -2), phrase(-2, -1)].filter((pair) => dampeningPairs.has(pair));
  return (idiom ?? valence) - boost * pairs.length;
}

function valenceAt({ words, isStressed }: Sentence, index: number, { valences }: VaderTables): number {
  const word = words[index];
  let valence = valences.get(word);
  if (valence === undefined || boosts.has(word)) return 0;
  const [third, second, first, next] = [-3, -2, -1, 1].map((offset) => words[index + offset]);
  if (word === "kind" && next === "of") return 0;
  if (first === "no" || second === "no" || (third === "no" && (first === "or" || first === "nor")))
    valence *= negationFactor;
  else if (word === "no" && valences.has(next)) valence = 0;
  if (isStressed[index]) valence += valence > 0 ? capitalsBoost : -capitalsBoost;
  for (let distance = 1; distance <= Math.min(3, index); distance++) {
    const before = words[index - distance];
    if (valences.has(before)) continue;
    const change = boosts.get(before);
    if (change !== undefined) {
      const stress: number = isStressed[index - distance] ? (valence > 0 ? capitalsBoost : -capitalsBoost) : 0;
      valence += ((valence < 0 ? -change : change) + stress) * [1, 0.95, 0.9][distance - 1];
    }
    valence *= negationEffect(words, index, distance);
    if (distance === 3) valence = withIdioms(valence, words, index);
  }
  return first === "least" && second !== "at" && second !== "very" ? valence * negationFactor : valence;
}

function punctuationEmphasis(text: string): number {
  const count = (mark: string): number => text.split(mark, 5).length - 1;
  return 0.292 * count("!") + [0, 0, 0.36, 0.54, 0.96][count("?")];
}

/** The positive, neutral and negative shares, which sum to 1, and the compound score from -1 to 1. */
export function vaderScores(
  text: string,
  tables: VaderTables,
): [positive: number, neutral: number, negative: number, compound: number] {
  const sentence = readSentence(text, tables);
  const contrast = sentence.words.indexOf("but");
  let [positive, neutral, negative, sum] = [0, 0, 0, 0];
  for (let index = 0; index < sentence.words.length; index++) {
    const valence = valenceAt(sentence, index, tables) * (contrast < 0 ? 1 : index < contrast ? 0.5 : 1.5);
    sum += valence;
    // A neutral word counts 1, so any other counts 1 more than its strength.
    if (valence > 0) positive += valence + 1;
    else if (valence < 0) negative += 1 - valence;
    else neutral++;
  }
  const emphasis = punctuationEmphasis(text);
  sum += Math.sign(sum) * emphasis;
  if (positive > negative) positive += emphasis;
  else if (negative > positive) negative += emphasis;
  const total = positive + neutral + negative || 1;
  return [positive / total, neutral / total, negative / total, sum / Math.sqrt(sum * sum + 15)];
}
