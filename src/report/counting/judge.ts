// Asks the model all that a report needs to know of a batch of posts.
import type { AsyncModel } from "../../model/async-model.js";
import type { Prediction } from "../../model/prediction.js";
import { findMentions, targetFault } from "../../text/spans/mentions.js";
import type { Membership, Subject } from "../data.js";
import type { ReportPost } from "./report-posts.js";
import { subjectFinder } from "./subjects.js";

export interface Verdict {
  /** An index into the model's labels, or their number if it rejected the post as unreadable. */
  readonly label: number;
  /** The label's score. */
  readonly confidence: number;
  /** The share of known words, in hundredths. */
  readonly coverage: number;
  /** The topics and the targets that the post names, and its label toward each. */
  readonly topics: readonly Membership[];
  readonly targets: readonly Membership[];
}

export type Subjects = Readonly<Record<"topics" | "targets", readonly Subject[]>>;
export type Judge = (posts: readonly ReportPost[]) => Promise<Verdict[]>;

/** Nothing, or what people and programs put in a cell that has no answer. */
export const isBlank = ({ text }: ReportPost): boolean =>
  /^(?:\p{Cf}*|([\p{Pd}._/])\1*|(?:#?n\/?a|null|nan)\.?)$/iu.test(text.trim());

export const namesOwnTarget = ({ text, target = "" }: ReportPost): boolean =>
  !targetFault(target) && findMentions(text, target).length > 0;

export function judgeWith(model: AsyncModel, subjects: Subjects): Judge {
  const indices = new Map(model.labels.map((label, index) => [label, index]));
  const labelOf = ({ label, unreadable }: Prediction): number =>
    unreadable ? indices.size : (indices.get(label) as number);
  const find = subjectFinder([...subjects.topics, ...subjects.targets]);
  const topicCount = subjects.topics.length;

  return async (posts) => {
    const predictions = await model.classifyAsync(posts);
    const named = posts.flatMap(({ text }, post) =>
      Array.from(find(text), ([subject, mentions]) => ({ text, mentions, post, subject })),
    );
    const verdicts = predictions.map((prediction) => ({
      label: labelOf(prediction),
      confidence: prediction.scores[prediction.label],
      coverage: Math.floor(100 * prediction.coverage),
      topics: [] as Membership[],
      targets: [] as Membership[],
    }));
    for (const [at, prediction] of (await model.classifyAsync(named)).entries()) {
      const { post, subject } = named[at];
      if (subject < topicCount) verdicts[post].topics.push([subject, labelOf(prediction)]);
      else verdicts[post].targets.push([subject - topicCount, labelOf(prediction)]);
    }
    return verdicts;
  };
}
