import { quoteAll, SenttwiError } from "../../errors.js";
import { columnNamed } from "../columns/columns.js";
import type { JsonShape } from "../json/unwrap.js";
import { cellText, isObject, type JsonObject } from "../post.js";
import { choicesIn, objectAt, objectsIn } from "./paths.js";

/**
 * Tasks of Label Studio's full export: the fields that were imported, and what was chosen for them. A task's own times
 * are those of the labelling, and its predictions are a model's.
 */
export const labelStudio: JsonShape = {
  name: "label-studio",
  keys: { label: "label" },
  tellingKeys: ["annotations", "completions"],
  recognises: (task) => isObject(task.data) && (Array.isArray(task.annotations) || Array.isArray(task.completions)),
  fileSetting({ path }, tasks, { labels, labelColumn }) {
    const answers = objectsIn(tasks).flatMap(answersOf);
    const named = answers.find(({ question }) => columnNamed([question], labelColumn ?? "") === 0);
    const questions = named ? [named.question] : labelQuestions(answers);
    if (questions.length < 2 || labels === undefined || labelColumn !== undefined) return { questions };
    throw new SenttwiError(
      `${path}: several questions could hold the label: ${quoteAll(questions)}.\nChoose one with --label-column.`,
    );
  },
  rows(task, _count, { labelColumn }, setting) {
    const { label: imported, ...data } = objectAt(task, "data");
    const answers = answersOf(task);
    const known = [setting?.questions ?? []].flat().map(cellText);
    const questions = known.length > 0 ? known : labelQuestions(answers);
    const answerTo = (name: string): unknown =>
      commonest(answers.filter(({ question }) => question === name).flatMap(({ choices }) => choices));
    const all = [...new Set(answers.map(({ question }) => question))];
    const isListed = labelColumn !== undefined || all.some((name) => name !== questions[0]) || questions.length > 1;
    return [
      {
        id: task.id,
        ...data,
        ...(imported !== undefined && { "data.label": imported }),
        ...(isListed && Object.fromEntries(all.map((name) => [name, answerTo(name)]))),
        label: questions.length === 1 ? answerTo(questions[0]) : null,
      },
    ];
  },
};

interface Answer {
  readonly question: string;
  readonly choices: readonly string[];
  readonly isRating: boolean;
}

/** What the annotators chose for the whole text. */
function answersOf(task: JsonObject): Answer[] {
  const annotations = objectsIn(task.annotations ?? task.completions).filter((each) => each.was_cancelled !== true);
  const truths = annotations.filter(({ ground_truth }) => ground_truth === true);
  return (truths.length > 0 ? truths : annotations)
    .flatMap(({ result }) => objectsIn(result))
    .flatMap((result) => {
      const value = objectAt(result, "value");
      const answer = { question: cellText(result.from_name), choices: choicesIn(value), isRating: "rating" in value };
      return answer.choices.length > 0 && value.start === undefined ? [answer] : [];
    });
}

/** The questions that could hold the label. A rating does only where nothing else is asked. */
function labelQuestions(answers: readonly Answer[]): string[] {
  const choices = answers.filter(({ isRating }) => !isRating);
  const named = choices.filter(({ question }) => /sentiment|^labels?$/i.test(question));
  return [...new Set([named, choices, answers].find((some) => some.length > 0)?.map(({ question }) => question))];
}

/** What was chosen most often; a list where that is a tie. */
function commonest(choices: readonly string[]): string | string[] | null {
  const counts = new Map<string, number>();
  for (const choice of choices) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  const best = [...counts.keys()].filter((choice) => counts.get(choice) === most);
  return best.length > 1 ? best : (best[0] ?? null);
}
