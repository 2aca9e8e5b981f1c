import type { Post } from "../../io/post.js";
import type { Result, ResultPlan } from "../../io/writers/result-fields.js";
import { answersTo } from "../../model/answers.js";
import type { AsyncModel } from "../../model/async-model.js";
import { sentencesOf } from "../../model/classify-sentences.js";
import type { Target } from "../../text/spans/mentions.js";
import { targetIn } from "../options/targets.js";

/** JSON holds a post's sentences in its record. Every other format has a row for each. */
export const hasSentenceRows = ({ hasSentences }: Pick<ResultPlan, "hasSentences">, to: string): boolean =>
  hasSentences === true && to !== "json" && to !== "jsonl";

/** A sentence takes its post's place in the text column, so that the output grows no faster than the input. */
function sentenceRows(post: Post): { post: Post; text: string; whole?: string; sentence?: Result["sentence"] }[] {
  const { values, stored, layout } = post;
  const rows = sentencesOf(post.text).map(({ sentence: { text, start, end }, plain }, index) => ({
    post: {
      ...post,
      text,
      values: values.with(layout.text, text),
      stored: stored && {
        xlsx: stored.xlsx?.with(layout.text, text),
        parquet: stored.parquet?.with(layout.text, text),
      },
    },
    text: plain,
    whole: post.text,
    sentence: { number: index + 1, start, end },
  }));
  return rows.length > 0 ? rows : [{ post, text: post.text }];
}

/** What is to be written for some posts: the posts or their sentences, and a result for each. */
export async function rowsOf(
  model: AsyncModel,
  read: readonly Post[],
  plan: ResultPlan,
  to: string,
): Promise<{ posts: readonly Post[]; results: readonly Result[] }> {
  const { isExplained: explain, hasSentences: sentences, targets, targetColumn } = plan;
  const rows = hasSentenceRows(plan, to) ? read.flatMap(sentenceRows) : undefined;
  const posts = rows?.map(({ post }) => post) ?? read;
  const targetsOf =
    targetColumn === undefined
      ? targets && ((): readonly Target[] => targets)
      : (index: number): Target[] => [targetIn(posts[index], targetColumn) ?? []].flat();
  if (!rows) return { posts, results: await answersTo(model, posts, { explain, sentences, targetsOf }) };
  const answers = await answersTo(
    model,
    rows.map(({ text, whole }) => ({ text, sentenceOf: whole })),
    { explain, targetsOf },
  );
  return { posts, results: answers.map((answer, index) => Object.assign(answer, { sentence: rows[index].sentence })) };
}
