// All that both models learn from: labels, and the scores of three teachers.
import type { Resources } from "../src/resources/types.js";
import { englishPosts, foreignPosts } from "./deep/asked-posts.js";
import { asPythonReads, type Labelled, labelledRows, type Row } from "./deep/rows.js";
import { type TeacherName, taughtBy } from "./deep/teachers.js";
import { fineTuneTeacher, scoredExamples } from "./english/teacher/steps.js";
import { jsonLines } from "./python.js";
import type { Example } from "./texts/example.js";
import { goldCorpora } from "./texts/gold.js";
import { modelLabelled } from "./texts/model-labelled.js";
import type { ScoredName } from "./texts/scored.js";

export interface Materials extends Labelled {
  /** The labelled texts, as the transformers learn from them. They are also in the work folder. */
  readonly rows: readonly Row[];
  /** By the small teacher. */
  readonly scored: Record<ScoredName, readonly Example[]>;
  /** By the large ones. */
  readonly taught: Record<TeacherName, readonly Example[]>;
}

export async function materials(resources: Resources, isTestCopy: (text: string) => boolean): Promise<Materials> {
  const [gold, labelled] = [await goldCorpora(resources, isTestCopy), await modelLabelled(resources, isTestCopy)];
  const rows = await labelledRows(resources, { gold, labelled }, isTestCopy);
  jsonLines("labelled", rows.map(asPythonReads));

  await fineTuneTeacher(resources, gold, isTestCopy);
  const scored = await scoredExamples(resources, gold.semeval);

  const sets = Object.values(labelled).flatMap(({ training, heldOut }) => [...training, ...heldOut]);
  const withLabel = new Set(sets.map(({ text }) => text));
  const isTaken = (text: string): boolean => withLabel.has(text) || isTestCopy(text);
  const taught = {
    english: taughtBy("english", await englishPosts(resources, scored, isTaken)),
    languages: taughtBy("languages", await foreignPosts(resources, isTaken)),
  };
  return { gold, labelled, rows, scored, taught };
}
