import type { JsonObject, JsonShape } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";
import { objectAt, objectsAt } from "./platform-post.js";

/**
 * Tasks of Label Studio's full export: the fields that were imported, and what was chosen for them. A task's own times
 * are those of the labelling, and its predictions are a model's.
 */
export const labelStudio: JsonShape = {
  name: "label-studio",
  keys: { label: "label" },
  recognises: (task) => isObject(task.data) && (Array.isArray(task.annotations) || Array.isArray(task.completions)),
  rows(task) {
    const { label: imported, ...data } = objectAt(task, "data");
    const annotations = [...objectsAt(task, "annotations"), ...objectsAt(task, "completions")].filter(
      ({ was_cancelled }) => was_cancelled !== true,
    );
    const truths = annotations.filter(({ ground_truth }) => ground_truth === true);
    const results = (truths.length > 0 ? truths : annotations).flatMap((annotation) => objectsAt(annotation, "result"));
    const questions = [
      ...new Set(results.filter((result) => choicesOf(result).length > 0).map(({ from_name }) => cellText(from_name))),
    ];
    const answers = questions.map(
      (name) =>
        [name, commonest(results.filter(({ from_name }) => cellText(from_name) === name).flatMap(choicesOf))] as const,
    );
    const label = (answers.find(([name]) => /sentiment|label/i.test(name)) ?? answers[0])?.[1] ?? null;
    return [
      {
        id: task.id,
        ...data,
        ...(imported !== undefined && { "data.label": imported }),
        ...(answers.length > 1 && Object.fromEntries(answers)),
        label,
      },
    ];
  },
};

function choicesOf(result: JsonObject): string[] {
  const { choices, rating } = objectAt(result, "value");
  return [choices ?? rating ?? []].flat().map(cellText);
}

/** What was chosen most often; a list where that is a tie. */
function commonest(choices: readonly string[]): string | string[] {
  const counts = new Map<string, number>();
  for (const choice of choices) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b));
  const best = [...counts.keys()].filter((choice) => counts.get(choice) === most);
  return best.length === 1 ? best[0] : best;
}
