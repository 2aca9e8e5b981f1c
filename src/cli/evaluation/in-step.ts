// Predictions nearly always come in their posts' order. Then neither file need be held.
import { areInStep, type Row } from "../../experiments/match-predictions.js";
import { note } from "../terminal/terminal.js";
import { type GoldOptions, goldBatches } from "./gold.js";
import { type PredictedRow, type PredictionOptions, predictionBatches, rowOf } from "./prediction-file.js";
import { bareLabel, noteUnused } from "./predictions.js";
import { Tally, type TallyOptions } from "./tally.js";

/** The tally of a file with one prediction for each post, in order. For any other, it gives nothing and says nothing. */
export async function tallyInStep(
  files: readonly string[],
  path: string,
  options: GoldOptions & PredictionOptions & TallyOptions,
): Promise<Tally | undefined> {
  const [tally, messages, rows] = [new Tally(options), [] as string[], [] as Row[]];
  const batches = predictionBatches(path, options);
  let waiting: PredictedRow[] = [];
  const count = { matched: 0, unused: 0, passed: 0 };
  try {
    const quietly = { ...options, tell: (line: string) => void messages.push(line) };
    for await (const labelled of goldBatches(files, quietly, (post) => rows.push(rowOf(post)))) {
      for (let next; waiting.length < rows.length && !(next = await batches.next()).done; )
        waiting = waiting.concat(next.value);
      let [taken, scored] = [0, 0];
      for (const row of rows.splice(0)) {
        const predicted = waiting.at(taken);
        if (!predicted || !areInStep(row, predicted, count.matched)) {
          if (row.label !== undefined) return undefined;
          count.passed++;
          continue;
        }
        taken++;
        count.matched++;
        if (row.label === undefined) count.unused++;
        else if (predicted.label === undefined || bareLabel(row.label) !== row.label) return undefined;
        else tally.add(labelled[scored++], { ...predicted, label: bareLabel(predicted.label) });
      }
      waiting = waiting.slice(taken);
    }
    if (waiting.length > 0 || !(await batches.next()).done) return undefined;
  } finally {
    await batches.return();
  }
  // A file has a prediction for every post, or for the labelled ones alone.
  if (count.unused > 0 && count.passed > 0) return undefined;
  messages.forEach(note);
  noteUnused(count.unused);
  return tally;
}
