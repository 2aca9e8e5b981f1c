import type { Configuration, Teacher } from "../../config/configuration.js";
import { normalise, range } from "../../math/vector.js";
import { applyClassifier } from "../../pipeline/apply.js";
import type { Applied, Classifier } from "../../pipeline/classifier.js";
import { type LabelledSet, subset } from "../../pipeline/labelled-set.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import type { Document } from "../../text/document.js";

/** Gives the teachers' mean scores for a post. */
export type Teach = (document: Document) => Float64Array;

export type Fit = (set: LabelledSet, configuration: Configuration, context: TrainingContext) => Promise<Classifier>;

function rowsFor({ corpora }: Teacher, set: LabelledSet): LabelledSet {
  if (corpora === "apart") return set;
  if (corpora === "merged") return { ...set, sources: undefined };
  return subset(
    set,
    range(set.labels.length).filter((row) => !set.sources?.[row]),
  );
}

export async function fitTeachers(
  set: LabelledSet,
  teachers: readonly Teacher[],
  context: TrainingContext,
  fit: Fit,
): Promise<Teach> {
  const fitted: Applied[] = [];
  for (const teacher of teachers) {
    const name = `teacher ${fitted.length + 1} of ${teachers.length}`;
    const progress = (stage: string, done: number, total: number): void =>
      context.progress(`${name}, ${stage}`, done, total);
    fitted.push(applyClassifier(await fit(rowsFor(teacher, set), teacher.configuration, { ...context, progress })));
  }
  const own = new Float64Array(set.labelNames.length);
  return (document) => {
    const mean = new Float64Array(own.length);
    for (const [index, { weight }] of teachers.entries()) {
      fitted[index].score(document, own);
      for (let c = 0; c < own.length; c++) mean[c] += weight * own[c];
    }
    return normalise(mean);
  };
}
