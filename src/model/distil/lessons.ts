import type { Distillation } from "../../config/configuration.js";
import { Random } from "../../math/random.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import { Document } from "../../text/document.js";
import { addEmoji } from "./emoji-evidence.js";
import { generatedPosts } from "./generated-posts.js";
import type { Teach } from "./teachers.js";
import { variation } from "./variations.js";

/** A post, with the scores that the student is to give it. */
export interface Lesson {
  readonly document: Document;
  readonly scores: Float64Array;
  readonly weight: number;
}

/** The words that new posts are made of. */
export interface Wording {
  /** The student's vocabulary, the most frequent first. */
  readonly words: readonly string[];
  /** The words that could stand in the place of a word, itself included. */
  readonly similar: (word: string) => readonly string[];
}

/** For each class, the posts of one short clause on which the label and the teachers agree firmly. */
function plainClauses({ documents, labels, labelNames }: LabelledSet, scores: readonly Float64Array[]): string[][] {
  const clauses = labelNames.map((): string[] => []);
  documents.forEach(({ text }, row) => {
    const clause = /^\s*([\w' ]{12,60})[.!]*\s*$/.exec(text)?.[1];
    if (clause && !/\bbut\b/i.test(clause) && scores[row][labels[row]] > 0.65) clauses[labels[row]].push(clause);
  });
  return clauses;
}

export function lessonCount({ variations, generated, withEmoji }: Distillation, set: LabelledSet): number {
  return set.documents.length + variations + generated + withEmoji;
}

/** All that a student learns from, one at a time. */
export function* lessons(
  set: LabelledSet,
  taught: Teach,
  { words, similar }: Wording,
  options: Distillation,
  seed: number,
): Generator<Lesson> {
  const random = new Random(seed);
  const real = set.documents.map(taught);
  for (const [row, document] of set.documents.entries()) {
    // The true label counts with its row's weight, which keeps the classes as balanced as the teacher's.
    const truth = options.trueShare * (set.weights?.[row] ?? 1);
    const scores = real[row].map((score, c) => (score + (c === set.labels[row] ? truth : 0)) / (1 + truth));
    yield { document, scores, weight: 1 + truth };
  }
  for (let made = 0; made < options.variations; made++) {
    const document = new Document(variation(set.documents, words, random));
    yield { document, scores: taught(document), weight: 1 };
  }
  const generated = generatedPosts(options.generated, {
    random,
    similar: (word) => random.pick(similar(word)),
    real: plainClauses(set, real),
  });
  for (const { text, polarity } of generated)
    yield { document: new Document(text), scores: Float64Array.from(polarity), weight: 1 };
  for (let made = 0; made < options.withEmoji; made++) {
    const row = random.below(real.length);
    const post = generated.length > 0 && random.uniform() < 0.3 ? random.pick(generated) : undefined;
    const scores = Float64Array.from(post?.polarity ?? real[row]);
    yield {
      document: new Document(addEmoji(post?.text ?? set.documents[row].text, scores, random)),
      scores,
      weight: 1,
    };
  }
}
