import { quoteAll, SenttwiError } from "../errors.js";
import { scoresReader } from "../io/columns/fields.js";
import { placeOf } from "../io/post.js";
import { nameLabels } from "../labels.js";
import { checkScores, type ScoredExample } from "../pipeline/example.js";
import { type InputOptions, readPosts } from "./input.js";

/** The posts of the files with their scores. Every post must have one for each label. */
export async function readScoredPosts(files: readonly string[], options: InputOptions): Promise<ScoredExample[]> {
  const scoresOf = scoresReader();
  const examples: ScoredExample[] = [];
  let labels: string[] | undefined;
  for await (const posts of readPosts(files, { ...options, fields: ["scores"], times: false })) {
    for (const post of posts) {
      const [scores = {}, place] = [scoresOf(post), placeOf(post.layout, post.place)];
      const own = Object.keys(scores);
      if (own.length === 0) throw new SenttwiError(`${place}: the scores are missing.\nScore this post, or remove it.`);
      const known = (labels ??= own);
      if (own.length !== known.length || ![...nameLabels(own, known).values()].every((name) => known.includes(name))) {
        throw new SenttwiError(
          `${place}: there are scores for ${quoteAll(own)}, and the first post has them for ${quoteAll(known)}.\n` +
            "Give every post a score for each label, if only 0.",
        );
      }
      checkScores(scores, place);
      examples.push({ text: post.text, scores });
    }
  }
  return examples;
}
