import { forEachRow, numberIn } from "./lines.js";
import type { Lexicon } from "./types.js";

type Scores = Map<string, number>;

const polarities = new Map(Object.entries({ negative: -1, neutral: 0, both: 0, positive: 1 }));

/** The later of two entries for a term counts, as in VADER. */
function termsAndScores(text: string, termColumn: 0 | 1): Scores {
  const scores: Scores = new Map();
  forEachRow(text, (cells) => {
    const score = cells[1 - termColumn];
    scores.set((cells[termColumn] ?? "").trim(), polarities.get(score) ?? numberIn(score));
  });
  return scores;
}

function emojiRanking(text: string): Scores {
  const scores: Scores = new Map();
  forEachRow(text.replaceAll(",", "\t"), ([emoji, , , , ...counts]) => {
    if (emoji === "Emoji") return;
    // These three add up to the occurrences, but for 18 rows that were edited or added in the pinned copy.
    const [negative, neutral, positive] = [counts[0], counts[1], counts[2]].map(numberIn);
    scores.set(emoji, (positive - negative) / (negative + neutral + positive));
  });
  return scores;
}

/** A word's score is the mean of positive less negative over its senses, the sense of rank r weighing 1 / r. */
function sentiWordNet(text: string): Scores {
  const sums = new Map<string, { score: number; weight: number }>();
  forEachRow(text, ([partOfSpeech, , positive, negative, senses = ""]) => {
    if (partOfSpeech === "" || partOfSpeech.startsWith("#")) return;
    const score = numberIn(positive) - numberIn(negative);
    for (const sense of senses.trim().split(" ")) {
      const [term, rank] = sense.replaceAll("_", " ").split("#");
      const sum = sums.get(term) ?? { score: 0, weight: 0 };
      sum.score += score / numberIn(rank);
      sum.weight += 1 / numberIn(rank);
      sums.set(term, sum);
    }
  });
  return new Map(Array.from(sums, ([term, { score, weight }]) => [term, score / weight]));
}

export function toLexicon(scores: Scores): Lexicon {
  return { terms: [...scores.keys()], scores: Float32Array.from(scores.values()) };
}

export function parseLexicon(name: string, text: string): Lexicon {
  if (name === "lexicons/sentiwordnet") return toLexicon(sentiWordNet(text));
  if (name === "lexicons/emoji-sentiment-ranking") return toLexicon(emojiRanking(text));
  return toLexicon(termsAndScores(text, name === "lexicons/nrc-maxdiff" ? 1 : 0));
}

/** VADER reads an emoji as its name, so an emoji's score is the sum of the scores of that name's words. */
export function scoreEmojiNames(text: string, vader: Lexicon): Lexicon {
  const known = new Map(vader.terms.map((term, index) => [term, vader.scores[index]]));
  const scores: Scores = new Map();
  forEachRow(text, ([emoji, name = ""]) => {
    const score = name.split(/[ :,]+/).reduce((total, word) => total + (known.get(word.toLowerCase()) ?? 0), 0);
    scores.set(emoji, score);
  });
  return toLexicon(scores);
}
