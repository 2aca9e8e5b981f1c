// What the deep model learns from: labels, and the large teachers' scores.
import type { Resources } from "../../src/resources/types.js";
import { fineTuneTeacher, scoredExamples } from "../english/teacher/steps.js";
import { jsonLines } from "../python.js";
import type { Example } from "../texts/example.js";
import { goldCorpora } from "../texts/gold.js";
import { modelLabelled } from "../texts/model-labelled.js";
import { englishPosts, foreignPosts } from "./asked-posts.js";
import { asPythonReads, labelledRows, type Row } from "./rows.js";
import { type TeacherName, taughtBy } from "./teachers.js";

/** The labelled `rows` are also left in the work folder. */
export async function materials(
  resources: Resources,
  isTestCopy: (text: string) => boolean,
): Promise<{ rows: Row[]; taught: Record<TeacherName, Example[]> }> {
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
  return { rows, taught };
}
