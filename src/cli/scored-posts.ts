import { quoteAll, SenttwiError } from "../errors.js";
import { resultColumn, valueAt } from "../io/columns/columns.js";
import { scoresReader } from "../io/columns/fields.js";
import { addNotice, describeNotices, type Notices } from "../io/notices.js";
import { type Post, placeOf } from "../io/post.js";
import { nameLabels } from "../labels.js";
import { checkScores, type ScoredExample } from "../pipeline/example.js";
import { type InputOptions, readPosts } from "./input.js";
import { note } from "./terminal/terminal.js";

/** `classify` marks a rejected post in JSON, and leaves its cells empty in a table. */
const isRejected = ({ layout: { columns }, values }: Post, hasScores: boolean): boolean =>
  resultColumn(columns) >= 0 ? !hasScores : valueAt(columns, values, "rejected") === true;

/** The posts of the files with their scores. Every post must have one for each label, unless it was rejected. */
export async function readScoredPosts(files: readonly string[], options: InputOptions): Promise<ScoredExample[]> {
  const scoresOf = scoresReader();
  const examples: ScoredExample[] = [];
  const notices: Notices = new Map();
  let labels: string[] | undefined;
  for await (const posts of readPosts(files, { ...options, fields: ["scores", "rejected"], times: false })) {
    for (const post of posts) {
      const [scores = {}, place] = [scoresOf(post), placeOf(post.layout, post.place)];
      const own = Object.keys(scores);
      if (isRejected(post, own.length > 0)) {
        addNotice(notices, "Posts that the model rejected, left out", place);
        continue;
      }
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
  describeNotices(notices).forEach(note);
  return examples;
}
