// Rewritten posts whose scores follow from the original's, so that the teacher need not read them.
import type { Random } from "../../src/math/random.js";
import { argMax, softmax } from "../../src/math/vector.js";
import { emojiPolarities, emoticonPolarities, withEvidence } from "./emoji.js";
import { type Example, list, type Scores } from "./example.js";
import { scoresOf } from "./grammar/generate.js";
import { framed } from "./letters.js";
import { groupsBeforePerson, personWords, someNames, wordlikeNames } from "./people.js";

export interface Scored extends Example {
  readonly scores: Scores;
}

/** Gives nothing for a post that it does not suit. `another` draws a further post. */
export type Rewrite = (post: Scored, random: Random, another: () => Scored) => Scored | undefined;

/** Scores whose log odds are a weighted sum of others'. */
function blend(...parts: readonly (readonly [number, Scores])[]): Scores {
  const logits = new Float64Array(3).map((_, label) =>
    parts.reduce((total, [weight, scores]) => total + weight * Math.log(scores[label] + 1e-4), 0),
  );
  softmax(logits);
  return [...logits];
}

const polarityOf = ({ scores }: Scored): number => scores[2] - scores[0];
const unended = ({ text }: Example): string => text.replace(/[.!\s]+$/, "");
const withoutTargets = (post: Scored): Scored => ({ ...post, targets: undefined });
const faces = [...emojiPolarities, ...emoticonPolarities];
const repeated = (word: string, random: Random): string[] => Array(random.pick([1, 1, 1, 1, 2, 2, 3, 5])).fill(word);

export const withEmoji: Rewrite = ({ text, scores }, random) => {
  const [face, polarity] = random.pick(faces);
  const added = repeated(face, random);
  const words = text.split(" ");
  return {
    text: words.toSpliced(random.uniform() < 0.7 ? words.length : random.below(words.length), 0, ...added).join(" "),
    scores: withEvidence(scores, polarity * added.length ** 0.25),
  };
};

export const emojiAlone: Rewrite = (_post, random) => {
  const [face, polarity] = random.pick(faces);
  const added = repeated(face, random);
  return { text: added.join(" "), scores: scoresOf(1.3 * polarity * added.length ** 0.15) };
};

/** An opinion word says more each time that it is said. */
export const withRepeat: Rewrite = (post, random) => {
  const count = 2 + random.below(6);
  if (Math.abs(polarityOf(post)) < 0.5 || post.text.split(" ").length > 2) return undefined;
  return {
    text: Array(count)
      .fill(unended(post))
      .join(random.pick([" ", " ", ", "])),
    scores: blend([count ** 0.25, post.scores]),
  };
};

const openings = list("@user @user_@user RT_@user: Well, Update: FYI Hi_@user, Hey_@user");

/** What opens a post changes nothing in it. */
export const withOpening: Rewrite = (post, random) => ({
  ...withoutTargets(post),
  text: `${random.pick(openings)} ${post.text}`,
});

/** Nor does the frame of a letter. */
export const asLetter: Rewrite = (post, random) => ({ ...withoutTargets(post), text: framed(post.text, random) });

const person = new RegExp(
  `(?<=\\b(?:a|an|the|this|that|my|these|those|some|of) )(?=(?:${personWords.join("|")})\\b)`,
  "i",
);

/** Any group stands for all: the student reads them as one word. */
export const withGroup: Rewrite = ({ text, scores }) =>
  person.test(text) ? { text: text.replace(person, "Irish "), scores } : undefined;

const colourOrGroup =
  /\b(?:black|white|brown|straight|asian|gay|muslim|christian|jewish|mexican|chinese|american|indian)\b/i;

/** A word that may name a group, in the place of one that does, or the other way round. */
export const withOtherGroup: Rewrite = ({ text, scores }, random) => {
  const other = random.pick(["Irish", "Irish", "black", "white", ...groupsBeforePerson.slice(0, 4)]);
  return colourOrGroup.test(text) ? { text: text.replace(colourOrGroup, other), scores } : undefined;
};

const name = new RegExp(`\\b(?:${someNames.join("|")}|John|Trump|Obama|Biden|Mike|Paul|Tom|Joe)\\b`);

export const withOtherName: Rewrite = ({ text, scores }, random) =>
  name.test(text) ? { text: text.replace(name, random.pick(wordlikeNames)), scores } : undefined;

const isClause = (post: Scored): boolean => /^[\w' ]{10,60}[.!]*$/.test(post.text) && !/\bbut\b/i.test(post.text);

/** Two real opinions that disagree, of which the one after "but" wins. */
export const withContrast: Rewrite = (post, random, another) => {
  if (!isClause(post) || Math.abs(polarityOf(post)) < 0.75) return undefined;
  let first = another();
  while (!isClause(first) || polarityOf(first) * polarityOf(post) > -0.5) first = another();
  const text = random.pick([
    `${unended(first)}, but `,
    `${unended(first)} but `,
    `${unended(first)}. However, `,
    `Although ${unended(first)}, `,
  ]);
  return { text: text + post.text, scores: blend([0.25, first.scores], [0.9, post.scores]) };
};

/** A plain remark before or after a post leaves its opinion standing. */
export const withRemark: Rewrite = (post, random, another) => {
  let remark = another();
  while (remark.scores[1] < 0.75) remark = another();
  const [first, second] = random.shuffle([post, remark]);
  return { text: `${unended(first)}. ${second.text}`, scores: blend([0.85, post.scores], [0.08, remark.scores]) };
};

/** A longer text: an opinion among plain remarks, and perhaps among others of its kind. */
export const asReview: Rewrite = (post, random, another) => {
  const side = argMax(post.scores);
  const parts = [post];
  for (const count = 3 + random.below(3); parts.length < count; ) {
    const part = another();
    if (part.scores[1] > 0.75 || (part.scores[side] > 0.75 && random.below(2) === 0)) parts.push(part);
  }
  const text = random.shuffle(parts).map(unended).join(". ");
  return post.scores[side] > 0.75 ? { text: `${text}.`, scores: post.scores } : undefined;
};
