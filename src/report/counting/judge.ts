// Asks the model all that a report needs to know of a batch of posts.
import type { AsyncModel } from "../../model/async-model.js";
import { ModelPair } from "../../model/fallback.js";
import type { Prediction } from "../../model/prediction.js";
import { findMentions, targetFault } from "../../text/spans/mentions.js";
import type { Span } from "../../text/spans/span.js";
import type { ThemedPrediction } from "../../themes/themed-model.js";
import { type Membership, needsAnswer, type Subject } from "../data.js";
import type { ReportPost } from "./report-posts.js";
import { subjectFinder } from "./subjects.js";
import type { TagList } from "./tag-list.js";

export interface Verdict {
  /** An index into the model's labels, or their number if it rejected the post as unreadable. */
  readonly label: number;
  /** The label's score. */
  readonly confidence: number;
  /** The share of known words, in hundredths. */
  readonly coverage: number;
  /** Its tags and the targets that it names, with its label in each. */
  readonly tags: Membership[];
  readonly targets: Membership[];
  readonly language: string | undefined;
  /** The tag of its theme. */
  readonly theme: number | undefined;
  readonly typicality: number | undefined;
  /** Set if it needs an answer. */
  readonly urgency: number | undefined;
  readonly isUnwanted: boolean;
}

export type Subjects = Readonly<Record<"topics" | "targets", readonly Subject[]>>;
export type Judge = (posts: readonly ReportPost[]) => Promise<Verdict[]>;

interface Questions extends Subjects {
  /** The signals whose posts do not count. */
  readonly without?: readonly string[];
}

/** A post has an emotion or a signal that is likelier than not. */
const likely = 0.5;

export const namesOwnTarget = ({ text, target = "" }: ReportPost): boolean =>
  !targetFault(target) && findMentions(text, target).length > 0;

export const hasAny = ({ signals = {} }: Prediction, names: readonly string[] = []): boolean =>
  names.some((name) => signals[name] >= likely);

/** "Hurry, the sale ends tonight!" is urgent too. */
const isUrgent = (prediction: Prediction): boolean =>
  hasAny(prediction, ["urgent"]) &&
  hasAny(prediction, ["complaint", "request"]) &&
  !hasAny(prediction, ["promotional"]);

/** `reader` is asked of whole posts: it is `model`, or that with themes. */
export function judgeWith(model: AsyncModel, reader: AsyncModel, questions: Questions, list: TagList): Judge {
  const { topics, targets, without } = questions;
  const indices = new Map(model.labels.map((label, index) => [label, index]));
  const labelOf = ({ label, unreadable }: Prediction): number =>
    unreadable ? indices.size : (indices.get(label) as number);
  const find = subjectFinder([...topics, ...targets]);
  const topicTags = topics.map(({ name, words }) => list.indexOf("topic", name, words));
  const pair = model instanceof ModelPair ? model : undefined;
  const onlyLanguage = (pair?.first ?? model).textRules?.language;

  function verdictOf(prediction: Prediction & Partial<ThemedPrediction>): Verdict {
    const label = labelOf(prediction);
    const tags: Membership[] = [];
    const isHandedOver = pair !== undefined && prediction.model === pair.names[1];
    const isInOnly = !(isHandedOver || prediction.unreadable || prediction.signals);
    const language = prediction.language ?? (isInOnly ? onlyLanguage : undefined);
    if (language !== undefined) tags.push([list.indexOf("language", language), label]);
    const theme = prediction.theme === undefined ? undefined : list.indexOf("theme", prediction.theme);
    if (theme !== undefined) tags.push([theme, label]);
    // Of a pair's posts, only some have these, and their shares would say nothing.
    const hasSignals = prediction.signals !== undefined && reader !== pair;
    const urgency = hasSignals && isUrgent(prediction) ? prediction.signals?.urgent : undefined;
    if (hasSignals) {
      const signals = { ...prediction.signals, [needsAnswer]: urgency ?? 0 };
      for (const [kind, scores = {}] of [
        ["emotion", prediction.emotions],
        ["signal", signals],
      ] as const) {
        for (const [name, score] of Object.entries(scores)) {
          const tag = list.indexOf(kind, name);
          if (score >= likely) tags.push([tag, label]);
        }
      }
    }
    return {
      label,
      confidence: prediction.scores[prediction.label],
      coverage: Math.floor(100 * prediction.coverage),
      tags,
      targets: [],
      language,
      theme,
      typicality: prediction.typicality,
      urgency,
      isUnwanted: hasSignals && hasAny(prediction, without),
    };
  }

  return async (posts) => {
    const verdicts = (await reader.classifyAsync(posts)).map(verdictOf);
    const named: { text: string; mentions: readonly Span[]; post: number; subject: number }[] = [];
    posts.forEach(({ text }, post) =>
      find(text).forEach((mentions, subject) => named.push({ text, mentions, post, subject })),
    );
    for (const [at, prediction] of (await model.classifyAsync(named)).entries()) {
      const { post, subject } = named[at];
      if (subject < topics.length) verdicts[post].tags.push([topicTags[subject], labelOf(prediction)]);
      else verdicts[post].targets.push([subject - topics.length, labelOf(prediction)]);
    }
    return verdicts;
  };
}
